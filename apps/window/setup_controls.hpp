#pragma once

#include <functional>

#include "play/setup.hpp"
#include "window/inputs.hpp"

namespace hanoi::window {

/// The top bar's controls for the kind of game, its number of discs and a new game.
class SetupControls : public QWidget {
public:
    SetupControls(Look& look, std::function<void(const Setup&)> start, std::function<void()> offerNew);

    void display(const Setup& setup);

private:
    void offerKinds();

    Look& look_;
    std::function<void(const Setup&)> start_;
    Setup setup_;
    Button* kind_;
    Stepper* size_;
};

} // namespace hanoi::window
