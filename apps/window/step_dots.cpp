#include "window/step_dots.hpp"

#include <QMenu>
#include <QPainter>

#include "window/convert.hpp"
#include "window/painting.hpp"
#include "window/parts.hpp"
#include "words/lesson.hpp"

namespace hanoi::window {

StepDots::StepDots(Look& look, const lesson::Course& course, std::function<void(std::size_t)> open)
    : Button(
          look, {}, [this] { popUp(look_, this, [this](QMenu& menu) { fillMenu(menu); }); }, Kind::bare),
      look_(look), course_(course), open_(std::move(open)) {}

void StepDots::display() {
    setGlyph(Glyph::none, words::stepOf(course_));
}

void StepDots::fillMenu(QMenu& menu) {
    for (std::size_t step = 0; step < course_.chapter().steps.size(); ++step) {
        const auto [label, detail] = words::stepEntry(course_, step);
        QAction* item = menu.addAction(qt(detail.empty() ? label : label + '\t' + detail), this,
                                       [this, step] { open_(step); });
        item->setCheckable(true);
        item->setChecked(step == course_.stepIndex());
    }
}

scene::Scene StepDots::draw() const {
    const scene::Theme& theme = look_.theme();
    const auto steps = static_cast<double>(course_.chapter().steps.size());
    const double pitch = std::min(26 * look_.scale(), width() / (steps + 0.5));
    const double side = 9 * look_.scale();
    scene::Point centre{(width() - (steps - 1) * pitch) / 2, height() / 2.0};
    scene::Scene dots;
    for (const lesson::Step& step : course_.chapter().steps) {
        const bool current = dots.size() == course_.stepIndex();
        scene::Box dot{scene::Rect::around(centre, {current ? 2 * side : side, side}), side / 2};
        if (current || course_.finished(step))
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
