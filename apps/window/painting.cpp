#include "window/painting.hpp"

#include <QFontMetricsF>
#include <QLinearGradient>
#include <QPainter>

#include "window/convert.hpp"
#include "window/look.hpp"

namespace hanoi::window {

namespace {

QBrush brushOf(const scene::Fill& fill, const QRectF& bounds) {
    if (fill.colours.size() < 2)
        return fill.colours.empty() ? QBrush() : QBrush(qt(fill.colours.front()));
    QLinearGradient gradient(bounds.topLeft(), fill.sideways ? bounds.topRight() : bounds.bottomLeft());
    const auto last = static_cast<double>(fill.colours.size() - 1);
    for (std::size_t stop = 0; stop < fill.colours.size(); ++stop)
        gradient.setColorAt(static_cast<double>(stop) / last, qt(fill.colours[stop]));
    return gradient;
}

QPen penOf(const scene::Pen& pen) {
    if (pen.width <= 0)
        return Qt::NoPen;
    QPen made(qt(pen.colour), pen.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (pen.dashed) {
        made.setCapStyle(Qt::FlatCap); // round ends are too small to see, and slow to draw
        made.setDashPattern({3.8, 2.7});
    }
    return made;
}

void draw(QPainter& painter, const scene::Box& box) {
    painter.setPen(penOf(box.pen));
    painter.setBrush(brushOf(box.fill, qt(box.rect)));
    painter.drawRoundedRect(qt(box.rect), box.radius, box.radius);
}

void draw(QPainter& painter, const scene::Path& path) {
    QPolygonF points;
    for (const scene::Point point : path.points)
        points.append(qt(point));
    painter.setPen(penOf(path.pen));
    painter.setBrush(brushOf(path.fill, points.boundingRect()));
    if (path.fill.colours.empty())
        painter.drawPolyline(points);
    else
        painter.drawPolygon(points);
}

void draw(QPainter& painter, const scene::Label& label) {
    const QFont font = typeface(label.size, label.bold ? QFont::Bold : QFont::Normal);
    const QFontMetricsF metrics(font);
    const QString text = qt(label.text);
    const double shift = metrics.horizontalAdvance(text) * static_cast<int>(label.align) / 2;
    painter.setFont(font);
    painter.setPen(qt(label.colour));
    painter.drawText(QPointF(label.at.x - shift, label.at.y + metrics.capHeight() / 2), text);
}

} // namespace

void paint(QPainter& painter, const scene::Scene& scene) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const scene::Shape& shape : scene)
        std::visit([&painter](const auto& one) { draw(painter, one); }, shape);
}

} // namespace hanoi::window
