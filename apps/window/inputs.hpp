#pragma once

#include <QLineEdit>

#include "window/button.hpp"
#include "window/parts.hpp"

/// Inputs in the window's look.
namespace hanoi::window {

/// A label between a minus and a plus.
class Stepper : public Card {
public:
    explicit Stepper(Look& look);

    void display(const app::Stepper& shown);

private:
    Button* less_;
    Text* label_;
    Button* more_;
};

/// One line of plain text. It shows its name while it is empty.
class Field : public QLineEdit {
public:
    Field(Look& look, std::string_view name);
};

/// A button with a picture over its label and its detail.
class Tile : public Button {
public:
    Tile(Look& look, Canvas::Drawing picture, QSize pictureSize, const app::Button& shown);

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

/// Rows of `across()` tiles, which is asked again when the look changes.
QLayout* tileGrid(Look& look, const std::vector<Tile*>& tiles, const std::function<int()>& across);

} // namespace hanoi::window
