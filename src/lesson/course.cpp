#include "lesson/course.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"

namespace hanoi::lesson {

namespace {

/// With the number of resets so far, it is kept among the finished steps.
constexpr std::string_view resetMark = "reset:";

Count resetsIn(std::string_view progress) {
    Count most;
    for (const std::string_view id : text::split(progress, '\n'))
        if (id.starts_with(resetMark))
            most = std::max(most, Count::parse(id.substr(resetMark.size())).value_or(0));
    return most;
}

} // namespace

Course::Course(std::string_view progress) : exercise_(chapters().front().steps.front()) {
    const auto ids = text::split(progress, '\n');
    for (std::size_t chapter = 0; chapter < chapters().size(); ++chapter) {
        const auto& steps = chapters()[chapter].steps;
        if (const auto found = std::ranges::find(steps, ids.front(), &Step::id); found != steps.end())
            open(chapter, static_cast<std::size_t>(found - steps.begin()));
    }
    finished_ = {ids.begin() + 1, ids.end()};
}

void Course::merge(std::string_view progress) {
    const auto ids = text::split(progress, '\n');
    for (const std::string_view id : std::span(ids).subspan(1))
        finished_.emplace(id);
}

void Course::keepUpWith(std::string_view stored) {
    const Count theirs = resetsIn(stored);
    const Count ours = resetsIn(progress());
    if (theirs > ours)
        finished_.clear();
    if (theirs >= ours)
        merge(stored);
}

void Course::reset() {
    const Count resets = resetsIn(progress()) + 1;
    open(0);
    finished_ = {std::string(resetMark) + resets.toString()};
}

bool Course::begun() const {
    return std::ranges::any_of(allFinished(), [](const auto& id) { return !id.starts_with(resetMark); });
}

std::string Course::progress() const {
    std::string ids = exercise_.step().id;
    for (const std::string& id : allFinished())
        ids.append("\n").append(id);
    return ids;
}

bool Course::finished(const Step& step) const {
    return allFinished().contains(step.id);
}

std::size_t Course::finishedSteps(const Chapter& chapter) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(chapter.steps, [this](const Step& step) { return finished(step); }));
}

std::size_t Course::stepsBehind() const {
    return static_cast<std::size_t>(std::ranges::find(route(), Place{chapter_, step_}) - route().begin());
}

Route Course::stepsHere() const {
    Route here = route();
    std::erase_if(here, [this](Place place) { return place.chapter != chapter_; });
    return here;
}

void Course::open(std::size_t chapter, std::size_t step, bool inLecture) {
    finished_ = allFinished();
    chapter_ = chapter;
    step_ = step;
    inLecture_ = inLecture && std::ranges::binary_search(lecture(), Place{chapter, step});
    exercise_ = Exercise(stepAt({chapter, step}));
}

void Course::next() {
    if (atEnd())
        return;
    const auto [chapter, step] = route()[stepsBehind() + 1];
    open(chapter, step, inLecture_);
}

void Course::back() {
    if (atStart())
        return;
    const auto [chapter, step] = route()[stepsBehind() - 1];
    open(chapter, step, inLecture_);
}

std::set<std::string> Course::allFinished() const {
    std::set<std::string> all = finished_;
    if (exercise_.task() == nullptr)
        all.insert(exercise_.step().id);
    return all;
}

} // namespace hanoi::lesson
