#include "window/parts.hpp"

#include <QPainter>

#include "scene/figures/miniature.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/painting.hpp"

namespace hanoi::window {

TextStyle TextStyle::toned(words::Tone tone) const {
    if (tone == words::Tone::plain)
        return *this;
    return {size, weight, tone == words::Tone::warning ? &scene::Theme::refusal : &scene::Theme::accent};
}

Text::Text(Look& look, TextStyle style, std::string_view text) : look_(look), style_(style) {
    setTextFormat(Qt::PlainText);
    set(text);
    look.watch(this, [this] { restyle(); });
}

void Text::set(std::string_view text) {
    if (this->text() != qt(text))
        heights_.clear();
    setText(qt(text));
}

void Text::setTextStyle(TextStyle style) {
    if (std::exchange(style_, style) != style)
        restyle();
}

Text* Text::wrapped() {
    heights_.clear();
    setWordWrap(true);
    return this;
}

Text* Text::centred() {
    setAlignment(Qt::AlignCenter);
    return this;
}

/// Nested layouts ask again and again, and QLabel would lay the text out each time.
int Text::heightForWidth(int width) const {
    if (heights_.size() > 16) // left by a resize
        heights_.clear();
    const auto [known, isNew] = heights_.try_emplace(wordWrap() ? width : 0);
    if (isNew)
        known->second = QLabel::heightForWidth(width);
    return known->second;
}

void Text::restyle() {
    heights_.clear();
    setFont(look_.font(style_.size, style_.weight));
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, look_.colour(style_.colour));
    setPalette(colours);
}

Canvas::Canvas(Look& look, Drawing drawing, double radius)
    : look_(look), drawing_(std::move(drawing)), radius_(radius) {
    look.watch(this, [this] { update(); });
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, drawing_(fromQt(size())));
    painter.end();
    paintFocusRing(*this, look_, radius_);
}

Card::Card(Look& look, double radius)
    : Canvas(
          look,
          [&look, radius](scene::Size size) {
              const scene::Rect face = scene::Rect{0, 0, size.width, size.height}.grown(-1);
              const scene::Pen edge{look.theme().line, std::max(1.0, look.scale())};
              return scene::Scene{scene::Box{face, radius * look.scale(), {{look.theme().card}}, edge}};
          },
          radius) {}

QWidget* fixedPicture(Look& look, Canvas::Drawing drawing, QSize size) {
    auto* canvas = new Canvas(look, std::move(drawing));
    look.watch(canvas, [&look, canvas, size] { canvas->setFixedSize(size * look.scale()); });
    return canvas;
}

Canvas::Drawing miniatureOf(const Look& look, const Puzzle& puzzle) {
    return [&look, puzzle](scene::Size room) {
        return scene::drawMiniature(puzzle.rules(), puzzle.start(), {0, 0, room.width, room.height},
                                    look.theme());
    };
}

} // namespace hanoi::window
