#include "window/look.hpp"

#include <algorithm>
#include <cmath>

#include "window/convert.hpp"

namespace hanoi::window {

QFont typeface(double pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor Look::colour(Role role) const {
    return qt(theme_.*role);
}

int Look::px(double size) const {
    return qRound(size * scale_);
}

QFont Look::font(double size, QFont::Weight weight) const {
    // Small text shrinks less than its surroundings, to stay legible.
    return typeface(std::max(size * scale_, std::min(size - 1, 13.0)), weight);
}

int Look::targetSize() const {
    return std::max(smallestTarget, px(smallestTarget));
}

void Look::setReducedMotion(bool reduced) {
    if (std::exchange(reducedMotion_, reduced) != reduced)
        restyleAll();
}

void Look::setTextZoom(double zoom) {
    if (std::exchange(textZoom_, zoom) != zoom)
        restyleAll();
}

void Look::setTheme(const scene::Theme& theme) {
    if (std::exchange(theme_, theme) != theme)
        restyleAll();
}

void Look::fit(QSize window) {
    // In steps, so that dragging the window's edge does not restyle at every pixel.
    constexpr double steps = 16;
    const double exact = std::min(window.width() / 1280.0, window.height() / 800.0);
    const double scale = std::max(0.75, std::floor((exact < 1 ? std::sqrt(exact) : exact) * steps) / steps);
    const bool narrow = window.width() < 1060 * scale;
    const bool upright = window.width() < 480;
    const bool crowded = !upright && window.width() < 560;
    if (scale == scale_ && narrow == narrow_ && upright == upright_ && crowded == crowded_)
        return;
    scale_ = scale;
    narrow_ = narrow;
    upright_ = upright;
    crowded_ = crowded;
    restyleAll();
}

void Look::watch(QObject* owner, std::function<void()> restyle) {
    restyle();
    std::erase_if(watchers_, [](const Watcher& watcher) { return watcher.owner.isNull(); });
    watchers_.push_back({owner, std::move(restyle)});
}

QBoxLayout* Look::row(QWidget* parent, int spacing, QMargins margins) {
    auto* layout = new QBoxLayout(QBoxLayout::LeftToRight, parent);
    watch(layout, [this, layout, spacing, margins] {
        layout->setSpacing(px(spacing));
        layout->setContentsMargins(margins * scale_);
    });
    return layout;
}

QBoxLayout* Look::column(QWidget* parent, int spacing, QMargins margins) {
    QBoxLayout* layout = row(parent, spacing, margins);
    layout->setDirection(QBoxLayout::TopToBottom);
    return layout;
}

QBoxLayout* Look::rowOrColumn(QWidget* parent, int spacing) {
    QBoxLayout* layout = row(parent, spacing);
    watch(layout, [this, layout] {
        layout->setDirection(upright_ ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    });
    return layout;
}

void Look::restyleAll() {
    // A copy, because restyling may build widgets, which add watchers.
    for (const Watcher& watcher : std::vector(watchers_))
        if (!watcher.owner.isNull())
            watcher.restyle();
}

} // namespace hanoi::window
