#include "scene/figures/chart.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "scene/figures/figure.hpp"
#include "words/coach.hpp"
#include "words/numbers.hpp"
#include "words/review.hpp"

namespace hanoi::scene {

namespace {

constexpr std::size_t mostChartPoints = 2000;

constexpr double chartLineHeight = 1.2;

double chartTextSize(double unit) {
    return std::max(11.0, 13 * unit);
}

} // namespace

Chart::Chart(const Review& review) : moves_(review.replay.moves.size()) {
    if (review.distances.empty())
        return;
    highest_ = std::ranges::max(review.distances);
    // A few moves of a tall tower would be a flat line on an axis from zero.
    if (const Count least = std::ranges::min(review.distances); least * 2 > highest_)
        lowest_ = least;
    const double range = std::max(1.0, (highest_ - lowest_).toDouble());
    for (const Count& distance : review.distances)
        heights_.push_back((distance - lowest_).toDouble() / range);
    for (const WastedMove& move : review.wasted)
        wasted_.push_back(move.number - 1);
}

std::vector<std::string> Chart::titleLines(Size size, double unit) const {
    const std::string title = words::chartTitle(lowest_, highest_);
    std::vector<std::string> lines;
    for (const std::string_view word : text::split(title, ' ')) {
        const std::string longer = lines.empty() ? "" : lines.back() + ' ' + std::string(word);
        if (lines.empty() || textWidth(longer, chartTextSize(unit)) > size.width - 10 * unit)
            lines.emplace_back(word);
        else
            lines.back() = longer;
    }
    return lines;
}

Rect Chart::plotIn(Size size, double unit) const {
    const auto moreLines = static_cast<double>(titleLines(size, unit).size() - 1);
    const double top = 26 * unit + moreLines * chartLineHeight * chartTextSize(unit);
    return {10 * unit, top, std::max(1.0, size.width - 20 * unit),
            std::max(1.0, size.height - top - 20 * unit)};
}

Point Chart::pointOf(std::size_t moves, const Rect& plot) const {
    const double share = static_cast<double>(moves) / static_cast<double>(std::max<std::size_t>(1, moves_));
    return {plot.x + plot.width * share,
            plot.bottom() - plot.height * (heights_.empty() ? 0 : heights_[moves])};
}

Scene Chart::draw(Size size, double unit, std::size_t cursor, const Theme& theme) const {
    const Rect plot = plotIn(size, unit);
    const double small = chartTextSize(unit);
    const double axis = plot.bottom() + 13 * unit;
    Scene scene{
        Path{{{plot.x, plot.bottom()}, {plot.right(), plot.bottom()}}, {theme.line, 1.5 * unit}},
        Label{words::grouped(0), {plot.x, axis}, small, theme.softText, Align::left, false},
        Label{words::moves(moves_), {plot.right(), axis}, small, theme.softText, Align::right, false}};
    if (!heights_.empty()) {
        Path line{{}, {theme.accent, 2.5 * unit}};
        for (std::size_t moves = 0; moves < moves_; moves += moves_ / mostChartPoints + 1)
            line.points.push_back(pointOf(moves, plot));
        line.points.push_back(pointOf(moves_, plot));
        Path area{line.points, {}, {{faded(theme.accent, 0.24), faded(theme.accent, 0.03)}}};
        area.points.insert(area.points.end(), {{plot.right(), plot.bottom()}, {plot.x, plot.bottom()}});
        scene.insert(scene.end(), {area, line});
        Point at{plot.x, 8 * unit};
        for (const std::string& text : titleLines(size, unit)) {
            const double fitted = std::min(small, (size.width - plot.x) / textWidth(text, 1));
            scene.emplace_back(Label{text, at, fitted, theme.softText, Align::left, false});
            at.y += chartLineHeight * small;
        }
    }
    const Point here = pointOf(cursor, plot);
    scene.emplace_back(Path{{{here.x, plot.y}, {here.x, plot.bottom()}}, {theme.softText, 1.2 * unit, true}});
    for (std::size_t i = 0; i < wasted_.size(); i += wasted_.size() / mostChartPoints + 1) {
        const Point at = pointOf(wasted_[i], plot);
        const double reach = 6 * unit;
        scene.emplace_back(Path{{at, pointOf(wasted_[i] + 1, plot)}, {theme.refusal, 3 * unit}});
        scene.emplace_back(
            Path{{{at.x - reach, at.y}, {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}},
                 {},
                 {{theme.refusal}}});
    }
    scene.emplace_back(
        Box{Rect::around(here, {17 * unit, 17 * unit}), 8.5 * unit, {}, {theme.text, 2 * unit}});
    return scene;
}

std::size_t Chart::movesAt(Point point, Size size, double unit) const {
    const Rect plot = plotIn(size, unit);
    const auto apart = [&](std::size_t moves) { return std::abs(pointOf(moves, plot).x - point.x); };
    if (const auto near = std::ranges::min_element(wasted_, {}, apart);
        near != wasted_.end() && apart(*near) < 6 * unit)
        return *near;
    const double share = std::clamp((point.x - plot.x) / plot.width, 0.0, 1.0);
    return static_cast<std::size_t>(std::lround(share * static_cast<double>(moves_)));
}

} // namespace hanoi::scene
