#include "lesson/course.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"

namespace hanoi::lesson {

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

void Course::open(std::size_t chapter, std::size_t step) {
    finished_ = allFinished();
    chapter_ = chapter;
    step_ = step;
    exercise_ = Exercise(chapters().at(chapter).steps.at(step));
}

void Course::next() {
    if (step_ + 1 < chapter().steps.size())
        open(chapter_, step_ + 1);
    else if (!atEnd())
        open(chapter_ + 1);
}

void Course::back() {
    if (step_ > 0)
        open(chapter_, step_ - 1);
    else if (!atStart())
        open(chapter_ - 1, chapters()[chapter_ - 1].steps.size() - 1);
}

std::set<std::string> Course::allFinished() const {
    std::set<std::string> all = finished_;
    if (exercise_.task() == nullptr)
        all.insert(exercise_.step().id);
    return all;
}

} // namespace hanoi::lesson
