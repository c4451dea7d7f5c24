#include "app/journey.hpp"

#include <algorithm>
#include <numeric>

#include "words/journey.hpp"

namespace hanoi::app {

namespace {

template <class Source>
auto readStars(Source& source, std::vector<Stars>& stars) {
    std::vector<Puzzle> puzzles;
    std::ranges::transform(stages(), std::back_inserter(puzzles), &Stage::puzzle);
    stars.resize(puzzles.size());
    return source.eachRecordAmong(puzzles, 1, [&stars](std::size_t stage, const Record& best) {
        stars[stage] = starsFor(best.moves, stages()[stage].minimum, best.assisted);
    });
}

} // namespace

Result<std::vector<Stars>> starsOfStages(Store& store) {
    std::vector<Stars> stars;
    HANOI_CHECK(readStars(store, stars));
    return stars;
}

Journey::Journey(Autosave& autosave, std::size_t last) : last_(last) {
    readStars(autosave, stars_);
}

Stars Journey::stars() const {
    return std::accumulate(stars_.begin(), stars_.end(), Stars{});
}

/// Once all are won, those that have a star left to win.
std::optional<std::size_t> Journey::suggested() const {
    for (const Stars wanted : {Stars{1}, mostStars})
        for (std::size_t ahead = 0; ahead < stars_.size(); ++ahead)
            if (const std::size_t stage = (last_ + ahead) % stars_.size(); stars_[stage] < wanted)
                return stage;
    return std::nullopt;
}

JourneyView Journey::view() const {
    const auto next = suggested();
    const std::size_t offered = next.value_or(last_);
    JourneyView view{
        .message = {words::starsOutOf(stars(), mostStars * stars_.size()),
                    next ? words::nextOnJourney(offered + 1, stages()[offered].title) : words::journeyDone},
        .next = {.command = OpenStage{offered}, .label = words::playStage(offered + 1), .primary = true}};
    for (std::size_t index = 0; const Stage& stage : stages()) {
        if (index == 0 || stage.land.english != stages()[index - 1].land.english)
            view.lands.push_back({stage.land});
        view.lands.back().stages.push_back({.puzzle = stage.puzzle,
                                            .number = index + 1,
                                            .stars = stars_[index],
                                            .title = stage.title,
                                            .idea = stage.idea,
                                            .play = {.command = OpenStage{index},
                                                     .label = words::stage(index + 1, stage.title),
                                                     .detail = words::stars(stars_[index]),
                                                     .chosen = index == next}});
        ++index;
    }
    return view;
}

} // namespace hanoi::app
