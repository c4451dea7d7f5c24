#pragma once

#include "window/parts.hpp"
#include "words/game.hpp"

namespace hanoi::window {

/// The card under a board: what just happened, beside the controls for what to do next.
class MessageCard : public Card {
public:
    explicit MessageCard(Look& look);

    void display(const words::Message& message);

    /// Puts the controls under the message even in a wide window.
    void setStacked(bool stacked);

    [[nodiscard]] QBoxLayout* controls() const { return controls_; }
    /// For controls that stay beside the message when the others go under it.
    [[nodiscard]] QBoxLayout* beside() const { return beside_; }

private:
    void arrange();

    Look& look_;
    bool stacked_ = false;
    words::Tone tone_ = words::Tone::plain;
    Text* headline_;
    Text* detail_;
    QBoxLayout* controls_;
    QBoxLayout* beside_;
};

} // namespace hanoi::window
