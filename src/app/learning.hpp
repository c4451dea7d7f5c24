#pragma once

#include "app/autosave.hpp"
#include "app/coding.hpp"
#include "app/film.hpp"
#include "app/ports.hpp"
#include "app/reply.hpp"
#include "words/lesson.hpp"
#include "words/narrator.hpp"

namespace hanoi::app {

/// The page of the lesson. It never touches the player's game.
class Learning {
public:
    Learning(const Clock& clock, Autosave& autosave);

    /// Says the step, for a user who has just come to it.
    void introduce(Reply& reply);
    void open(OpenStep step, Reply& reply);
    void reset(ResetLesson command, Reply& reply);
    void turn(Turn turn, Reply& reply);
    void choose(std::size_t option, Reply& reply);
    void answer(std::string_view typed, Reply& reply);
    void obey(const Code& command, Reply& reply);
    void handle(const Intent& intent, Reply& reply);
    [[nodiscard]] bool allows(Action action) const;
    void perform(Action action, Reply& reply);
    void steer(const std::function<void(Film&)>& change, Reply& reply);

    void followLanguage();
    void loseSight(Reply& reply);
    void advance(Reply& reply);
    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] const lesson::Step& step() const { return course_.exercise().step(); }
    [[nodiscard]] const lesson::Course& course() const { return course_; }
    [[nodiscard]] LessonView view() const;

private:
    [[nodiscard]] lesson::Exercise& exercise() { return course_.exercise(); }
    [[nodiscard]] std::chrono::sys_seconds today() const;
    [[nodiscard]] std::optional<lesson::StageView> stage() const {
        return coding_.onBoard(course_.exercise().view(today()));
    }
    [[nodiscard]] TaskView taskView(const std::optional<lesson::StageView>& stage) const;
    void beginStep(Reply& reply);
    void goOn(Reply& reply);
    void present(Reply& reply);
    void retract(Reply& reply);
    void respond(const Events& events, Reply& reply);
    void respondToCode(Reply& reply);
    void keepProgress();
    /// The lecture and the reset.
    void addCourse(LessonView& view) const;

    const Clock& clock_;
    Autosave& autosave_;
    lesson::Course course_;
    std::optional<Film> film_;
    Coding coding_{autosave_, step()};
    std::string kept_;                     ///< the progress that is stored
    std::optional<std::string> forgotten_; ///< the progress before a reset
    std::optional<lesson::Exercise> lastPraised_;
    words::spoken::Narrator narrator_;
};

} // namespace hanoi::app
