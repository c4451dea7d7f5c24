#include "app/learning.hpp"
#include "app/links.hpp"
#include "words/course.hpp"

namespace hanoi::app {

void Learning::reset(ResetLesson command, Reply& reply) {
    course_.keepUpWith(autosave_.freshSetting(lesson::Course::setting).value_or(""));
    if (!command.undo) {
        // A second reset must not take the place of what the first one can bring back.
        if (!forgotten_ || course_.begun())
            forgotten_ = course_.progress();
        course_.reset();
    } else if (forgotten_) {
        const lesson::Course earlier(*std::exchange(forgotten_, std::nullopt));
        course_.merge(earlier.progress());
        course_.open(earlier.chapterIndex(), earlier.stepIndex());
    } else {
        return;
    }
    // At once, or the progress that is stored would be joined in again.
    kept_ = course_.progress();
    autosave_.remember(lesson::Course::setting, kept_);
    beginStep(reply);
    if (!command.undo)
        reply.remarks.push_back({words::progressForgotten, words::howToBringProgressBack});
}

void Learning::addCourse(LessonView& view) const {
    view.chapters.push_back({.command = lectureStart(),
                             .label = words::caption::lecture,
                             .detail = words::lectureLength(),
                             .chosen = course_.inLecture()});
    view.resets.push_back({ResetLesson{}, words::caption::resetProgress});
    if (forgotten_)
        view.resets.push_back({ResetLesson{.undo = true}, words::caption::bringProgressBack});
    if (course_.inLecture())
        view.chapter = words::placeInLecture(course_);
}

} // namespace hanoi::app
