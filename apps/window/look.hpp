#pragma once

#include <functional>
#include <vector>

#include <QBoxLayout>
#include <QFont>
#include <QPointer>

#include "scene/theme.hpp"

namespace hanoi::window {

/// A colour of the theme, by its role.
using Role = Colour scene::Theme::*;

QFont typeface(double pixels, QFont::Weight weight);

/// The window's theme and scale. Sizes are given as they are at 1280×800, and grow with the window.
class Look {
public:
    static constexpr int smallestTarget = 44;

    [[nodiscard]] const scene::Theme& theme() const { return theme_; }
    [[nodiscard]] QColor colour(Role role) const;

    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] int px(double size) const;
    [[nodiscard]] QFont font(double size, QFont::Weight weight = QFont::Normal) const;

    /// The side of anything that can be pressed: enough for a finger at every scale.
    [[nodiscard]] int targetSize() const;

    /// True where things that usually stand side by side must stack or go.
    [[nodiscard]] bool narrow() const { return narrow_; }

    /// True in a window as narrow as a phone, where even more must stack.
    [[nodiscard]] bool upright() const { return upright_; }

    /// True where the top bar is still one row, but has no room for what the menu offers too.
    [[nodiscard]] bool crowded() const { return crowded_; }

    /// How much larger than usual the lesson's text is.
    [[nodiscard]] double textZoom() const { return textZoom_; }

    /// Discs jump to their places, and a win has no confetti.
    [[nodiscard]] bool reducedMotion() const { return reducedMotion_; }

    void setReducedMotion(bool reduced);
    void setTextZoom(double zoom);
    void setTheme(const scene::Theme& theme);
    void fit(QSize window);

    /// Runs `restyle` now and after every change, as long as `owner` lives.
    void watch(QObject* owner, std::function<void()> restyle);

    /// Layouts whose spacing and margins follow the scale.
    QBoxLayout* row(QWidget* parent, int spacing, QMargins margins = {});
    QBoxLayout* column(QWidget* parent, int spacing, QMargins margins = {});
    /// A column while the window is upright.
    QBoxLayout* rowOrColumn(QWidget* parent, int spacing);

private:
    struct Watcher {
        QPointer<QObject> owner;
        std::function<void()> restyle;
    };

    void restyleAll();

    scene::Theme theme_ = scene::lightTheme;
    double scale_ = 1;
    double textZoom_ = 1;
    bool narrow_ = false;
    bool upright_ = false;
    bool crowded_ = false;
    bool reducedMotion_ = false;
    std::vector<Watcher> watchers_;
};

} // namespace hanoi::window
