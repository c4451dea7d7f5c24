#include "window/step_dots.hpp"

#include <QPainter>

#include "window/convert.hpp"
#include "window/menu.hpp"
#include "window/painting.hpp"

namespace hanoi::window {

StepDots::StepDots(Look& look) : Button(look, Glyph::custom, Kind::bare), look_(look) {
    onClick([this] {
        auto* menu = new Menu(look_, this);
        menu->addChoices(steps_, true);
        menu->open();
    });
}

void StepDots::displaySteps(const app::LessonView& view) {
    setLabel(view.step);
    setToolTip(qt(view.step));
    steps_ = view.steps;
    finished_.clear();
    for (const lesson::Place place : view.course.stepsHere())
        finished_.push_back(view.course.finished(lesson::stepAt(place)));
    update();
}

scene::Scene StepDots::draw() const {
    const scene::Theme& theme = look_.theme();
    const auto steps = static_cast<double>(steps_.size());
    const double pitch = std::min(26 * look_.scale(), width() / (steps + 0.5));
    const double side = std::min(9 * look_.scale(), 0.6 * pitch);
    scene::Point centre{(width() - (steps - 1) * pitch) / 2, height() / 2.0};
    scene::Scene dots;
    for (const app::Button& step : steps_) {
        scene::Box dot{scene::Rect::around(centre, {step.chosen ? 2 * side : side, side}), side / 2};
        if (step.chosen || finished_[dots.size()])
            dot.fill = {{theme.accent}};
        else
            dot.pen = {theme.softText, look_.scale()};
        dots.emplace_back(dot);
        centre.x += pitch;
    }
    return dots;
}

void StepDots::paintEvent(QPaintEvent* event) {
    Button::paintEvent(event);
    QPainter painter(this);
    paint(painter, draw());
}

} // namespace hanoi::window
