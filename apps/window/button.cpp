#include "window/button.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/painting.hpp"

namespace hanoi::window {

namespace {

using scene::Theme;

/// Where room is short, a button gives up its padding first, and then some of its text's size.
constexpr int leastPadding = 4;
constexpr double leastTextScale = 0.8;

/// Glyphs are drawn, not typed, so that they do not depend on the fonts at hand.
scene::Scene glyphShapes(Glyph glyph, Colour colour) {
    using scene::Path;
    const scene::Pen pen{colour, 1.9};
    const Path speaker{{{-8, -3}, {-5, -3}, {-0.5, -6.5}, {-0.5, 6.5}, {-5, 3}, {-8, 3}, {-8, -3}}, pen};
    switch (glyph) {
    case Glyph::menu:
        return {Path{{{-7, -5}, {7, -5}}, pen}, Path{{{-7, 0}, {7, 0}}, pen}, Path{{{-7, 5}, {7, 5}}, pen}};
    case Glyph::chevron: return {Path{{{-4, -2}, {0, 2}, {4, -2}}, pen}};
    case Glyph::minus: return {Path{{{-5.5, 0}, {5.5, 0}}, pen}};
    case Glyph::plus: return {Path{{{-5.5, 0}, {5.5, 0}}, pen}, Path{{{0, -5.5}, {0, 5.5}}, pen}};
    case Glyph::help: return {scene::Label{"?", {}, 16, colour}};
    case Glyph::play: return {Path{{{-4, -6}, {6, 0}, {-4, 6}}, pen, {{colour}}}};
    case Glyph::pause:
        return {Path{{{-3.5, -5}, {-3.5, 5}}, {colour, 3.5}}, Path{{{3.5, -5}, {3.5, 5}}, {colour, 3.5}}};
    case Glyph::step: return {Path{{{-2.5, -6}, {3.5, 0}, {-2.5, 6}}, pen}};
    case Glyph::stepBack: return {Path{{{2.5, -6}, {-3.5, 0}, {2.5, 6}}, pen}};
    case Glyph::sound:
        return {speaker, Path{{{3.2, -2.5}, {4, -0.9}, {4, 0.9}, {3.2, 2.5}}, pen},
                Path{{{6, -5.5}, {7.5, -3}, {8.1, 0}, {7.5, 3}, {6, 5.5}}, pen}};
    case Glyph::muted:
        return {speaker, Path{{{3.5, -2.5}, {8.5, 2.5}}, pen}, Path{{{3.5, 2.5}, {8.5, -2.5}}, pen}};
    case Glyph::custom:
    case Glyph::none: break;
    }
    return {};
}

} // namespace

Button::Button(Look& look, Glyph glyph, Kind kind) : look_(look), kind_(kind), glyph_(glyph) {
    // A click leaves the keys with the board.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    onClick([this] {
        if (command_)
            send(this, *command_);
    });
    look.watch(this, [this] {
        labelWidth_.reset();
        setFont(look_.font(15, QFont::DemiBold));
        updateGeometry();
        update();
    });
}

Button::Button(Look& look, const app::Button& shown) : Button(look) {
    display(shown);
}

void Button::display(const app::Button& shown) {
    command_ = shown.command;
    setLabel(shown.label);
    setEnabled(shown.enabled);
    setChecked(shown.chosen);
    if (const QString detail = qt(shown.detail); detail != accessibleDescription())
        setAccessibleDescription(detail);
    if (std::exchange(primary_, shown.primary) != shown.primary)
        update();
}

void Button::setLabel(std::string_view label) {
    if (std::exchange(label_, label) == label)
        return;
    if (glyph_ == Glyph::none || glyph_ == Glyph::chevron) {
        labelWidth_.reset();
        // A single ampersand would make a shortcut.
        setText(qt(label).replace('&', "&&"));
    } else {
        setAccessibleName(qt(label));
        setToolTip(glyph_ == Glyph::custom ? QString() : qt(label));
    }
}

void Button::setGlyph(Glyph glyph) {
    if (std::exchange(glyph_, glyph) != glyph)
        update();
}

void Button::setKeyHint(char key) {
    if (std::exchange(keyHint_, key) != key)
        updateGeometry();
}

Button* Button::onClick(std::function<void()> action) {
    connect(this, &QPushButton::clicked, this, std::move(action));
    return this;
}

int Button::labelWidth() const {
    if (!labelWidth_)
        labelWidth_ = fontMetrics().size(Qt::TextShowMnemonic, text()).width();
    return *labelWidth_;
}

int Button::trailerWidth() const {
    return glyph_ != Glyph::none || (keyHint_ != 0 && !look_.narrow()) ? look_.px(22) : 0;
}

QSize Button::sizeHint() const {
    return sizeWith(look_.narrow() ? 14 : 18, 1);
}

QSize Button::minimumSizeHint() const {
    return sizeWith(leastPadding, leastTextScale);
}

QSize Button::sizeWith(int padding, double textScale) const {
    const int side = look_.targetSize();
    if (text().isEmpty())
        return {side, side};
    return {std::max(side, qCeil(labelWidth() * textScale) + trailerWidth() + 2 * look_.px(padding)), side};
}

void Button::paintFace(QPainter& painter) const {
    const Theme& theme = look_.theme();
    const double hover = underMouse() && isEnabled() ? 0.5 : 0;
    const double pressure = isDown() ? 1 : hover;
    const scene::Rect face = scene::Rect{0, 0, 1.0 * width(), 1.0 * height()}.grown(-1);
    scene::Box box{face, 10 * look_.scale(), {{faded(theme.accentTint, isDown() || hover > 0 ? 1 : 0)}}};
    if (primary_)
        box.fill = {{blend(theme.accent, theme.text, 0.3 * pressure)}};
    else if (isChecked())
        box.fill = {{theme.accentTint}};
    else if (isDown())
        box.pen = {theme.accent, std::max(1.0, look_.scale())};
    else if (kind_ == Kind::outlined)
        box.pen = {blend(theme.line, theme.softText, 0.3), std::max(1.0, look_.scale())};
    scene::Scene shapes{box};
    // The tint alone is lost in grey.
    if (isChecked())
        shapes.emplace_back(
            scene::Box{scene::Rect::around({face.centre().x, face.bottom() - 5.5 * look_.scale()},
                                           {24 * look_.scale(), 3 * look_.scale()}),
                       1.5 * look_.scale(),
                       {{theme.accent}}});
    if (hasFocus()) {
        const double inset = (primary_ ? 3 : 0.5) * look_.scale();
        shapes.emplace_back(scene::Box{face.grown(-inset),
                                       box.radius - inset,
                                       {},
                                       {primary_ ? theme.onAccent : theme.accent, 2 * look_.scale()}});
    }
    paint(painter, shapes);
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    paintFace(painter);

    const Theme& theme = look_.theme();
    const Colour plainInk = isChecked() ? theme.accent : theme.text;
    const Colour ink = primary_ ? theme.onAccent : plainInk;
    painter.setPen(qt(ink));
    const int label = std::min(labelWidth(), width() - trailerWidth() - 2 * look_.px(leastPadding));
    if (label < labelWidth() && !text().isEmpty())
        painter.setFont(
            typeface(std::floor(1.0 * font().pixelSize() * label / labelWidth()), font().weight()));
    painter.drawText(rect().adjusted(0, 0, -trailerWidth(), 0), Qt::AlignCenter | Qt::TextHideMnemonic,
                     text());

    painter.translate((width() + label) / 2.0 + (label > 0 ? look_.px(5) : 0), height() / 2.0);
    const double scale = look_.targetSize() / 44.0;
    painter.scale(scale, scale);
    if (glyph_ != Glyph::none)
        paint(painter, glyphShapes(glyph_, ink));
    else if (trailerWidth() > 0)
        paint(painter, {scene::Label{std::string(1, keyHint_),
                                     {1, 1},
                                     13,
                                     primary_ ? ink : theme.softText,
                                     scene::Align::centre,
                                     false}});
}

void Button::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->globalPosition();
    QPushButton::mousePressEvent(event);
}

/// A page that a finger scrolls carries the button along, so the finger never leaves it.
void Button::mouseMoveEvent(QMouseEvent* event) {
    if (pointerOf(*event) == scene::Pointer::mouse)
        QPushButton::mouseMoveEvent(event);
    else if (QLineF(pressedAt_, event->globalPosition()).length() > scene::slackOf(scene::Pointer::finger))
        setDown(false);
}

void Button::keyPressEvent(QKeyEvent* event) {
    // Space would hold the button down, and so repeat it.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        (event->key() == Qt::Key_Space && autoRepeat()))
        click();
    else
        QPushButton::keyPressEvent(event);
}

ButtonRow::ButtonRow(Look& look, int spacing) : look_(look), row_(look.row(this, spacing)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ButtonRow::display(const app::Buttons& shown) {
    while (buttons_.size() < shown.size())
        row_->addWidget(buttons_.emplace_back(new Button(look_)));
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        if (index < shown.size()) {
            buttons_[index]->display(shown[index]);
            buttons_[index]->setKeyHint(shown[index].key);
        }
        buttons_[index]->setVisible(index < shown.size());
    }
    setFocusProxy(buttons_.empty() ? nullptr : buttons_.front());
}

} // namespace hanoi::window
