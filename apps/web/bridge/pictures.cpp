#include "bridge/pictures.hpp"

#include "scene/figures/land.hpp"
#include "scene/figures/logo.hpp"
#include "scene/figures/map.hpp"
#include "scene/figures/miniature.hpp"
#include "scene/figures/stage.hpp"
#include "scene/figures/trend.hpp"

namespace hanoi::web {

namespace {

scene::Scene drawPath(const app::ReviewView& view, Frame frame, const scene::Theme& theme) {
    const Replay& replay = view.review->replay;
    if (!scene::hasMap(replay.puzzle.rules(), replay.puzzle.discs()))
        return {};
    const auto [width, room] = frame.size;
    const double height = std::min(room, width * 0.95);
    scene::Figure figure{{0, (room - height) / 2, width, height}, frame.unit, theme};
    const std::vector<Position> path = replay.path();
    scene::drawMap(figure, replay.puzzle.rules(), std::span(path).first(view.moves + 1));
    return std::move(figure.scene);
}

} // namespace

scene::Scene drawGoal(const Puzzle& puzzle, std::size_t index, scene::Size size, const scene::Theme& theme) {
    if (index >= puzzle.goals().size())
        return {};
    const Rules withoutArrows(RuleSet::classic, puzzle.rules().pegCount());
    return scene::drawMiniature(withoutArrows, puzzle.goals()[index], {0, 0, size.width, size.height}, theme);
}

std::optional<scene::LandLayout> landIn(const app::View& view, std::size_t index, Frame frame) {
    const auto* journey = std::get_if<app::JourneyView>(&view.page);
    if (journey == nullptr || index >= journey->lands.size())
        return std::nullopt;
    return scene::layoutOfLand(*journey, index, frame.size.width, frame.unit);
}

scene::Scene Pictures::draw(const app::View& view, std::string_view name, std::size_t index, Frame frame,
                            const scene::Theme& theme) {
    const scene::Rect room{0, 0, frame.size.width, frame.size.height};
    const auto miniature = [&](const Puzzle& puzzle) {
        return scene::drawMiniature(puzzle.rules(), puzzle.start(), room, theme);
    };
    const auto* play = std::get_if<app::PlayView>(&view.page);
    const auto* review = std::get_if<app::ReviewView>(&view.page);
    const auto* lesson = std::get_if<app::LessonView>(&view.page);
    const auto* records = std::get_if<app::RecordsView>(&view.page);
    const auto* sheet = std::get_if<app::NewGameView>(&view.sheet);
    if (name == "logo")
        return scene::drawLogo(frame.size);
    if (name == "goal" && play != nullptr)
        return drawGoal(play->game.puzzle(), index, frame.size, theme);
    if (name == "chart" && review != nullptr)
        return chartOf(*review).draw(frame.size, frame.unit, review->moves, theme);
    if (name == "map" && review != nullptr)
        return drawPath(*review, frame, theme);
    if (name == "figure" && lesson != nullptr && lesson->stage)
        return scene::drawCompanion(*lesson->stage, frame.size, frame.unit, theme);
    if (name == "record" && records != nullptr)
        return miniature(index < records->puzzles.size() ? records->puzzles[index].puzzle
                                                         : Puzzle::standard(4));
    if (name == "trend" && records != nullptr && index < records->puzzles.size())
        return scene::drawTrend(records->puzzles[index].trend, frame.size, theme);
    if (const auto* daily = std::get_if<app::DailyView>(&view.page); name == "daily" && daily != nullptr)
        return miniature(daily->puzzle);
    if (const auto layout = name == "land" ? landIn(view, index, frame) : std::nullopt)
        return scene::drawLand(std::get<app::JourneyView>(view.page), index, *layout, theme);
    if (name == "kind" && sheet != nullptr && index < sheet->kinds.size())
        return miniature(sheet->kinds[index].sample);
    return {};
}

const scene::Chart& Pictures::chartOf(const app::ReviewView& view) {
    if (std::exchange(charted_, view.review) != view.review)
        chart_ = scene::Chart(*charted_);
    return chart_;
}

} // namespace hanoi::web
