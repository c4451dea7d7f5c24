#include "app/quest.hpp"

#include <array>

#include "app/links.hpp"
#include "app/stages.hpp"
#include "words/controls.hpp"
#include "words/journey.hpp"
#include "words/new_game.hpp"

namespace hanoi::app {

namespace {

const OpenStage* stageIn(const std::optional<Quest>& quest) {
    return quest ? std::get_if<OpenStage>(&*quest) : nullptr;
}

/// Where a game that went well leads.
Button onwardFrom(const Snapshot& game, const std::optional<Quest>& quest) {
    if (const OpenStage* stage = stageIn(quest))
        return stage->index + 1 < stages().size()
                   ? Button{OpenStage{stage->index + 1}, words::caption::nextStage}
                   : buttonFor(Action::daily);
    if (quest)
        return {ShareDay{std::get<OpenDay>(*quest).day}, words::caption::shareResult};
    if (const auto larger = game.setup.larger())
        return {Start{*larger}, std::string(words::nextStep(game.setup))};
    return buttonFor(Action::journey);
}

} // namespace

Setup setupOf(const Quest& quest) {
    const auto* stage = std::get_if<OpenStage>(&quest);
    return *Setup::freePlay(stage != nullptr ? stages().at(stage->index).puzzle
                                             : dailyPuzzle(std::get<OpenDay>(quest).day).puzzle);
}

words::Message introductionTo(const Quest& quest) {
    if (const auto* day = std::get_if<OpenDay>(&quest))
        return {words::dailyOf(day->day)};
    const std::size_t index = std::get<OpenStage>(quest).index;
    return {words::stage(index + 1, stages()[index].title), stages()[index].idea};
}

Stepper stepperOf(const Quest& quest, Day today) {
    namespace caption = words::caption;
    if (const auto* stage = std::get_if<OpenStage>(&quest))
        return {words::stage(stage->index + 1),
                {OpenStage{stage->index - 1}, caption::previousStage, stage->index > 0},
                {OpenStage{stage->index + 1}, caption::nextStage, stage->index + 1 < stages().size()}};
    const Day day = std::get<OpenDay>(quest).day;
    return {words::briefDate(day),
            {OpenDay{day - std::chrono::days(1)}, caption::dayBefore, day > firstDay},
            {OpenDay{day + std::chrono::days(1)}, caption::dayAfter, day < today}};
}

Button lessonFor(const Setup& setup, const std::optional<Quest>& quest) {
    constexpr std::array<std::string_view, kinds.size()> byKind{"secret/block",     "secret/other-target",
                                                                "secret/recursion", "alone/rule",
                                                                "fourth-peg/park",  "secret/three-steps"};
    const OpenStage* stage = stageIn(quest);
    const std::string_view id = stage != nullptr ? stages()[stage->index].lessonStep
                                                 : byKind.at(static_cast<std::size_t>(kindOf(setup)));
    const auto step = std::get<OpenStep>(parseLink("learn/" + std::string(id)).value());
    return {step, words::caption::learnHow, true, lesson::chapters()[step.chapter].steps[step.step].title};
}

Buttons nextSteps(const Snapshot& game, const std::optional<Quest>& quest,
                  const std::optional<Button>& lesson) {
    namespace caption = words::caption;
    Button again = buttonFor(Action::restart);
    again.label = caption::playAgain;
    const Button review = buttonFor(Action::review);
    const Button onward = onwardFrom(game, quest);
    const Stars stars = starsOf(game);
    const bool isDaily = quest && stageIn(quest) == nullptr;

    Buttons buttons{onward, again, review};
    if (stars == 0) {
        buttons = lesson ? Buttons{*lesson, again, review} : Buttons{again, review};
    } else if (game.assisted) {
        again.label = caption::tryAlone;
        buttons = {again, onward, lesson.value_or(review)};
    } else if (stars == 1 && game.minimum) {
        again.label = caption::anotherTry;
        buttons = lesson ? Buttons{*lesson, again, onward} : Buttons{again, onward, review};
    } else if (isDaily && stars == mostStars) {
        buttons[1] = {Action::daily, caption::calendar};
    }
    buttons.front().primary = true;
    return buttons;
}

} // namespace hanoi::app
