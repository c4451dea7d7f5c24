#pragma once

#include <QLineEdit>

#include "play/setup.hpp"
#include "window/button.hpp"
#include "window/parts.hpp"

/// Inputs in the window's look.
namespace hanoi::window {

/// A label between a minus and a plus, each of which leads to another setup.
class Stepper : public Card {
public:
    Stepper(Look& look, std::string_view lessName, std::string_view moreName,
            const std::function<void(const Setup&)>& choose);

    void display(std::string_view label, std::optional<Setup> less, std::optional<Setup> more);

private:
    struct Step {
        Button* button = nullptr;
        std::optional<Setup> setup;
    };

    Text* label_;
    Step less_;
    Step more_;
};

/// One line of plain text. It shows its name while it is empty.
class Field : public QLineEdit {
public:
    Field(Look& look, std::string_view name);
};

/// A button with a picture over a title and a line.
class Tile : public Button {
public:
    Tile(Look& look, Canvas::Drawing picture, scene::Size pictureSize, std::string_view title,
         std::string_view line, std::function<void()> action);

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace hanoi::window
