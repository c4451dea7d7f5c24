#pragma once

#include "window/inputs.hpp"

class QSlider;

namespace hanoi::window {

/// Step back, play, step, a scrubber, a box for any move's number, and the speed.
class FilmControls : public QWidget {
public:
    /// The compact form is for short films: it tells the move in place of the box and the speed.
    enum class Form : std::uint8_t { full, compact };

    FilmControls(Look& look, Form form);

    void display(const app::FilmView& film);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { showPlace(); }

private:
    QLayout* numberAndSpeed();
    void showPlace();

    Look& look_;
    Count at_;
    Count length_;
    Button* back_;
    Button* play_;
    Button* forward_;
    QSlider* scrubber_;
    Button* speed_ = nullptr; // of the full form
    Text* place_ = nullptr;   // of the compact form
};

} // namespace hanoi::window
