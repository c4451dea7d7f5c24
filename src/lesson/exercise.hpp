#pragma once

#include <memory>
#include <variant>

#include "lesson/calls.hpp"
#include "lesson/chapter.hpp"
#include "lesson/marking.hpp"
#include "lesson/splits.hpp"
#include "lesson/temple.hpp"
#include "play/session.hpp"

namespace hanoi::lesson {

/// What the learner is told about the last thing they did.
namespace feedback {

/// A wasted move on a strict board. It has been taken back.
struct Slip {
    DiscMove made;
    Hint hint;
    Prose reason; ///< the task's own, if it has one
};

/// A refusal, a hint or a tower on the wrong peg.
struct FromGame {
    Event event;
    Snapshot game;
};

struct FutureDate {};

/// A date such as 5/6/2014. The month alone settles it.
struct WhichMonth {
    TwoDays days;
};

} // namespace feedback

/// A Split is the one that has just been tried.
using Feedback =
    std::variant<std::monostate, feedback::Reply, feedback::Slip, feedback::FromGame, feedback::NotUnderstood,
                 feedback::Unmarked, feedback::FutureDate, feedback::WhichMonth, Split>;

/// The board of a step and its companion, at one moment.
struct StageView {
    Stage stage;
    Position position;            ///< of every disc
    std::optional<Snapshot> game; ///< in play. With a block it has two discs: the block and the largest.
    std::size_t moves = 0;
    std::optional<CallTree> calls;           ///< if the stage has a depth
    std::vector<std::optional<Count>> table; ///< the fewest moves for 1, 2… discs, where they are revealed
    std::vector<Position> path;              ///< for the map: every position so far
    std::optional<Temple> temple;
    std::vector<Split> splits;
    WorkingView working;
};

/// The answer in bold, and then its reply.
Prose revealed(const Option& option);

/// One step being worked through: its board, its tasks and the replies. The step must outlive it.
class Exercise {
public:
    explicit Exercise(const Step& step);

    [[nodiscard]] const Step& step() const { return *step_; }

    /// Null once all are done, or if there are none.
    [[nodiscard]] const Task* task() const;

    /// The open task, else the last if it is a date or a split: those can be tried again.
    [[nodiscard]] const Task* asked() const;
    [[nodiscard]] std::size_t tasksDone() const { return tasksDone_; }
    [[nodiscard]] const Feedback& feedback() const { return feedback_; }
    [[nodiscard]] std::optional<StageView> view(std::chrono::sys_seconds now) const;

    /// The solution that a film shows, else null. Trying a split changes it.
    [[nodiscard]] const std::shared_ptr<const Solution>& film() const { return film_; }
    void seekFilm(std::size_t moves);

    /// For a board in play.
    Events handle(const Intent& intent);

    void choose(std::size_t option);

    /// A number, a formula, a date, a split, or a choice by its text or its number from 1, for the task that
    /// is asked.
    void answer(std::string_view typed, std::chrono::sys_seconds now);

    /// Counts the task as done, and gives its right answer with the reply.
    void skipTask();

    /// Counts the open task as done, if it is of that kind.
    void finish(Task::Kind kind);

    /// Goes on with the same step in another language.
    void reword(const Step& translated);

private:
    void reply(const Prose& text, bool right);
    void judgeMove(const Snapshot& before, Events& events);
    void answerChoice(const Task& task, std::string_view typed);
    void answerTyped(const Task& task, std::string_view typed);
    void answerDate(std::string_view typed, std::chrono::sys_seconds now);
    void answerSplit(std::string_view typed);
    void viewGame(StageView& view) const;
    void viewTemple(StageView& view, std::chrono::sys_seconds now) const;

    const Step* step_;
    std::size_t tasksDone_ = 0;
    Feedback feedback_;
    std::optional<Session> session_;
    std::shared_ptr<const Solution> solution_;
    std::shared_ptr<const Solution> film_;
    std::size_t shownMoves_ = 0;
    std::optional<std::chrono::year_month_day> templeSince_;
    std::vector<Split> splits_;
};

} // namespace hanoi::lesson
