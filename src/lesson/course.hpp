#pragma once

#include <set>
#include <string>

#include "lesson/exercise.hpp"

namespace hanoi::lesson {

/// The learner's way through the chapters. Any step can be opened at any time.
class Course {
public:
    /// The key of the setting that holds progress().
    static constexpr std::string_view setting = "lesson";

    /// Goes on from earlier progress. Steps that this release does not know are kept, and ignored.
    explicit Course(std::string_view progress = {});

    /// The current step's id, then that of each finished step, one a line.
    [[nodiscard]] std::string progress() const;

    /// Adds the steps that were finished elsewhere, such as in another window. The current step stays.
    void merge(std::string_view progress);

    [[nodiscard]] std::size_t chapterIndex() const { return chapter_; }
    [[nodiscard]] std::size_t stepIndex() const { return step_; }
    [[nodiscard]] const Chapter& chapter() const { return chapters()[chapter_]; }
    [[nodiscard]] Exercise& exercise() { return exercise_; }
    [[nodiscard]] const Exercise& exercise() const { return exercise_; }

    /// Whether the step has been seen, and its tasks done.
    [[nodiscard]] bool finished(const Step& step) const;
    [[nodiscard]] std::size_t finishedSteps(const Chapter& chapter) const;

    [[nodiscard]] bool atStart() const { return chapter_ == 0 && step_ == 0; }
    [[nodiscard]] bool atEnd() const {
        return chapter_ + 1 == chapters().size() && step_ + 1 == chapter().steps.size();
    }

    void open(std::size_t chapter, std::size_t step = 0);

    /// Both cross chapters, and do nothing at the ends.
    void next();
    void back();

private:
    [[nodiscard]] std::set<std::string> allFinished() const;

    std::size_t chapter_ = 0;
    std::size_t step_ = 0;
    Exercise exercise_;
    std::set<std::string> finished_;
};

} // namespace hanoi::lesson
