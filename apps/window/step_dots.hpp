#pragma once

#include "scene/shapes.hpp"
#include "window/button.hpp"

namespace hanoi::window {

/// A dot for each step of the chapter: long for the current one, filled once finished. The dots are too
/// small for a finger, so together they are one button, which lists the steps.
class StepDots : public Button {
public:
    explicit StepDots(Look& look);

    void displaySteps(const app::LessonView& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] scene::Scene draw() const;

    Look& look_;
    app::Buttons steps_;
    std::vector<bool> finished_;
};

} // namespace hanoi::window
