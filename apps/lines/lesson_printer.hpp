#pragma once

#include <span>

#include "app/view.hpp"
#include "lines/dialogue.hpp"

namespace hanoi {

/// Prints a step of the lesson, and what changes in it, so that each part fits the screen.
class LessonPrinter {
public:
    /// The owner keeps the view up to date.
    LessonPrinter(Dialogue& dialogue, const app::LessonView& view) : dialogue_(dialogue), view_(view) {}

    /// Pauses before the task if that would push the words off the screen.
    void showStep();
    /// The step's words are shown, and its picture and task are still to come.
    [[nodiscard]] bool paused() const { return paused_; }
    /// The picture and the task.
    void showWork();
    void showStage();
    void showWholeBoard();
    void showTaskIfUnseen();
    /// The next picture is told whole, and not by what has changed.
    void forgetBoard() { told_.reset(); }

    void tellPlay(const app::LessonView& earlier, const Events& events);
    void tellFilm(std::size_t done);
    /// Goes on to the next task, if one has been done since `doneBefore`.
    void reply(std::size_t doneBefore);

private:
    [[nodiscard]] const lesson::Exercise& exercise() const { return view_.course.exercise(); }
    [[nodiscard]] const std::optional<lesson::StageView>& stage() const { return view_.stage; }
    [[nodiscard]] bool fitsWith(std::span<const std::string> page, std::size_t moreRows) const;

    /// A page keeps the board under the words that speak of it. The figure may have to wait with the task.
    void previewStage(std::size_t rowsTaken);
    void showTask();
    void teach(const std::string& paragraph, words::Tone tone = words::Tone::plain);

    Dialogue& dialogue_;
    const app::LessonView& view_;
    bool paused_ = false;
    bool taskUnseen_ = false;      ///< a new page has taken it away
    std::optional<Position> told_; ///< the board of this step that was shown last
};

} // namespace hanoi
