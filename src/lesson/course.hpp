#pragma once

#include <set>
#include <string>

#include "lesson/exercise.hpp"
#include "lesson/route.hpp"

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

    /// Adds the steps that were finished elsewhere. The current step stays.
    void merge(std::string_view progress);

    /// The same for the progress that is stored, which another window may have changed. If it has been reset
    /// there, what was finished here is forgotten too.
    void keepUpWith(std::string_view stored);

    /// Back to the first step, with none finished. The progress gets a new mark, for keepUpWith().
    void reset();

    /// Whether any step is finished.
    [[nodiscard]] bool begun() const;

    [[nodiscard]] std::size_t chapterIndex() const { return chapter_; }
    [[nodiscard]] std::size_t stepIndex() const { return step_; }
    [[nodiscard]] const Chapter& chapter() const { return chapters()[chapter_]; }
    [[nodiscard]] Exercise& exercise() { return exercise_; }
    [[nodiscard]] const Exercise& exercise() const { return exercise_; }

    /// Whether the step has been seen, and its tasks done.
    [[nodiscard]] bool finished(const Step& step) const;
    [[nodiscard]] std::size_t finishedSteps(const Chapter& chapter) const;

    [[nodiscard]] bool inLecture() const { return inLecture_; }
    [[nodiscard]] const Route& route() const { return inLecture_ ? lecture() : wholeLesson(); }
    [[nodiscard]] std::size_t stepsBehind() const;
    [[nodiscard]] bool atStart() const { return stepsBehind() == 0; }
    [[nodiscard]] bool atEnd() const { return stepsBehind() + 1 == route().size(); }

    /// The part of the route that is in this chapter.
    [[nodiscard]] Route stepsHere() const;

    /// A step that is not one of the lecture's always leaves it.
    void open(std::size_t chapter, std::size_t step = 0, bool inLecture = false);

    /// Both follow the route across chapters, and do nothing at its ends.
    void next();
    void back();

private:
    [[nodiscard]] std::set<std::string> allFinished() const;

    std::size_t chapter_ = 0;
    std::size_t step_ = 0;
    bool inLecture_ = false;
    Exercise exercise_;
    std::set<std::string> finished_;
};

} // namespace hanoi::lesson
