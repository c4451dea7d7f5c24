#pragma once

#include <string_view>

#include <QColor>
#include <QMouseEvent>
#include <QPointF>
#include <QRectF>
#include <QString>

#include "scene/board/pointer.hpp"
#include "scene/shapes.hpp"

namespace hanoi::window {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

inline QColor qt(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

inline QPointF qt(scene::Point point) {
    return {point.x, point.y};
}

inline QRectF qt(const scene::Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

inline scene::Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

inline scene::Size fromQt(QSizeF size) {
    return {size.width(), size.height()};
}

/// Qt turns the first finger into a mouse, and ignores any others.
inline scene::Pointer pointerOf(const QMouseEvent& event) {
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen ? scene::Pointer::finger
                                                                       : scene::Pointer::mouse;
}

} // namespace hanoi::window
