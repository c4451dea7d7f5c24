#pragma once

#include <functional>
#include <map>
#include <string_view>

#include <QLabel>

#include "scene/shapes.hpp"
#include "window/look.hpp"
#include "words/game.hpp"

/// Small widgets in the window's look.
namespace hanoi::window {

struct TextStyle {
    double size;
    QFont::Weight weight;
    Role colour;

    /// In the colour of a warning or a success.
    [[nodiscard]] TextStyle toned(words::Tone tone) const;

    bool operator==(const TextStyle&) const = default;
};

namespace style {

inline constexpr TextStyle title{28, QFont::Bold, &scene::Theme::text};
inline constexpr TextStyle strong{17, QFont::DemiBold, &scene::Theme::text};
inline constexpr TextStyle body{17, QFont::Normal, &scene::Theme::text};
inline constexpr TextStyle control{15, QFont::DemiBold, &scene::Theme::text};
inline constexpr TextStyle soft{15, QFont::Normal, &scene::Theme::softText};
inline constexpr TextStyle caption{13, QFont::Normal, &scene::Theme::softText};
inline constexpr TextStyle heading{12, QFont::Bold, &scene::Theme::accent};

} // namespace style

/// Plain text: markup in it is shown as it is.
class Text : public QLabel {
public:
    Text(Look& look, TextStyle style, std::string_view text = {});

    void set(std::string_view text);
    void setTextStyle(TextStyle style);

    Text* wrapped();
    Text* centred();

    [[nodiscard]] int heightForWidth(int width) const override;

private:
    void restyle();

    Look& look_;
    TextStyle style_;
    mutable std::map<int, int> heights_; ///< by width
};

/// Shows the scene that a function draws for its size.
class Canvas : public QWidget {
public:
    using Drawing = std::function<scene::Scene(scene::Size)>;

    /// `radius` is for the corners of its focus ring.
    Canvas(Look& look, Drawing drawing, double radius = 6);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Look& look_;
    Drawing drawing_;
    double radius_;
};

/// A rounded surface for other widgets.
class Card : public Canvas {
public:
    explicit Card(Look& look, double radius = 16);
};

/// A canvas whose size follows the scale.
QWidget* fixedPicture(Look& look, Canvas::Drawing drawing, QSize size);

/// The start of a puzzle, small.
Canvas::Drawing miniatureOf(const Look& look, const Puzzle& puzzle);

} // namespace hanoi::window
