#pragma once

#include <functional>
#include <string_view>

#include <QPushButton>

#include "app/view.hpp"
#include "window/look.hpp"

namespace hanoi::window {

/// A button with a `custom` glyph draws its own face.
enum class Glyph : std::uint8_t {
    none,
    custom,
    menu,
    chevron,
    minus,
    plus,
    help,
    play,
    pause,
    step,
    stepBack,
    sound,
    muted
};

/// Shows a button of the application and sends its command, or does something of the window's own.
class Button : public QPushButton {
public:
    enum class Kind : std::uint8_t { outlined, bare };

    /// With any glyph but the chevron, the button is square, and its label is for its tip and screen readers.
    explicit Button(Look& look, Glyph glyph = Glyph::none, Kind kind = Kind::outlined);
    Button(Look& look, const app::Button& shown);

    void display(const app::Button& shown);
    void setLabel(std::string_view label);
    void setGlyph(Glyph glyph);

    /// Shows the key that does the same, where there is room.
    void setKeyHint(char key);

    /// For a button that has no command.
    Button* onClick(std::function<void()> action);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    /// Only the view checks a button.
    void nextCheckState() override {}

private:
    [[nodiscard]] int labelWidth() const;
    [[nodiscard]] int trailerWidth() const;
    [[nodiscard]] QSize sizeWith(int padding, double textScale) const;
    void paintFace(QPainter& painter) const;

    Look& look_;
    Kind kind_;
    Glyph glyph_;
    std::optional<app::Command> command_;
    std::string label_;
    mutable std::optional<int> labelWidth_;
    bool primary_ = false;
    char keyHint_ = 0;
    QPointF pressedAt_;
};

/// As many buttons as the view has, side by side, with their keys.
class ButtonRow : public QWidget {
public:
    ButtonRow(Look& look, int spacing);

    void display(const app::Buttons& shown);

private:
    Look& look_;
    QBoxLayout* row_;
    std::vector<Button*> buttons_;
};

} // namespace hanoi::window
