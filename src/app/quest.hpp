#pragma once

#include "app/view.hpp"

/// What a game is played for, and what fits after it.
namespace hanoi::app {

Setup setupOf(const Quest& quest);

/// Its name and its idea.
words::Message introductionTo(const Quest& quest);

/// Leads to the stages or the days on either side.
Stepper stepperOf(const Quest& quest, Day today);

/// Opens the step of the lesson that helps with the game. Its detail is that step's title.
Button lessonFor(const Setup& setup, const std::optional<Quest>& quest);

/// For a game that has ended. The first is the fitting one.
Buttons nextSteps(const Snapshot& game, const std::optional<Quest>& quest,
                  const std::optional<Button>& lesson);

} // namespace hanoi::app
