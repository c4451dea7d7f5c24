#include "app/participant.hpp"
#include "core/text.hpp"
#include "words/board.hpp"
#include "words/numbers.hpp"
#include "words/problems.hpp"
#include "words/study.hpp"

namespace hanoi::app {

namespace {

StudyQuestion questionBefore(StudyAction action, bool inTrial) {
    namespace say = words::study;
    StudyQuestion question{
        {say::askToLeave, inTrial ? say::aboutLeavingTrial : say::aboutLeaving},
        {{StudyAction::cancel, words::caption::cancel, true, true}, {StudyAction::confirm, say::leave}}};
    if (action == StudyAction::giveUp) {
        question.message = {say::askToGiveUp, say::aboutGivingUp};
        question.buttons.back().label = say::giveUp;
    } else if (action == StudyAction::erase) {
        question.message = {say::askToErase, say::aboutErasing};
        question.buttons.back().label = say::erase;
    }
    return question;
}

} // namespace

ParticipantView Participant::view() const {
    if (!visit_)
        return {.screen = plan_ ? ParticipantView::Screen::welcome : ParticipantView::Screen::end,
                .title = words::caption::product,
                .message = plan_ ? message_ : words::warning(plan_.error())};
    const Study::Phase phase = visit_->study.phase();
    ParticipantView shown;
    if (phase == Study::Phase::playing || (visit_->lingering && phase != Study::Phase::stopped))
        shown = trialView();
    else if (phase == Study::Phase::finished || phase == Study::Phase::stopped || visit_->left)
        shown = endView();
    else
        shown = betweenView();
    if (visit_->asked)
        shown.question = questionBefore(*visit_->asked, shown.playable);
    return shown;
}

ParticipantView Participant::betweenView() const {
    namespace say = words::study;
    const Study& current = visit_->study;
    const auto& trials = current.run().plan.trials;
    const study::Trial& next = trials.at(current.done());
    const bool ready = current.phase() == Study::Phase::ready;
    ParticipantView shown{.screen = ParticipantView::Screen::between,
                          .label = next.practice ? say::practice : std::string(),
                          .title = say::puzzleNumber(current.done() + 1, trials.size()),
                          .buttons = {{StudyAction::start, ready ? say::start : say::preparing, ready, true},
                                      {StudyAction::leave, say::leave}}};
    for (const std::string_view line : text::split(next.instructions, '\n'))
        if (!text::trim(line).empty())
            shown.paragraphs.push_back(text::printable(line));
    if (shown.paragraphs.empty() && current.done() == 0)
        shown.paragraphs = say::rules(next.setup.puzzle().rules());
    if (current.done() > 0 && current.done() == visit_->doneBefore)
        shown.message = {say::resumed};
    return shown;
}

ParticipantView Participant::trialView() const {
    namespace say = words::study;
    const Study& current = visit_->study;
    const study::Trial& trial = current.trial();
    const Puzzle& puzzle = trial.setup.puzzle();
    const bool playing = current.phase() == Study::Phase::playing;
    const Instant now = ports_.clock.now();
    ParticipantView shown{.screen = ParticipantView::Screen::trial,
                          .label = trial.practice ? say::practice : std::string(),
                          .title = puzzle.goalPegs().empty() ? say::matchTheGoal : words::goal(puzzle),
                          .paragraphs = {words::rule(puzzle.rules())},
                          .message = message_,
                          .game = current.session().view(now),
                          .playable = playing};
    if (!playing)
        shown.game->held.reset();
    if (const auto moves = current.movesLeft())
        shown.limits.push_back({words::grouped(*moves), std::string(say::movesLeft(*moves))});
    if (trial.timeLimit) {
        const Duration left = playing ? *current.timeLeft(now) : *trial.timeLimit - current.tally().last.ms;
        shown.limits.push_back({words::clock(std::chrono::ceil<std::chrono::seconds>(left)), say::timeLeft});
    }
    if (trial.help)
        shown.buttons = {{StudyAction::undo, words::action::undo.label, playing && shown.game->moves > 0},
                         {StudyAction::hint, words::action::hint.label, playing}};
    shown.buttons.push_back({StudyAction::giveUp, say::giveUp, playing});
    shown.buttons.push_back({StudyAction::leave, say::leave, playing});
    return shown;
}

ParticipantView Participant::endView() const {
    namespace say = words::study;
    const Study& current = visit_->study;
    const auto& failure = current.failure();
    ParticipantView shown{.screen = ParticipantView::Screen::end,
                          .title = visit_->ended > visit_->doneBefore ? say::finished : say::finishedEarlier};
    if (failure) {
        shown.title = say::stopped;
        shown.message = words::warning(*failure);
        // The other tab is still adding to the results.
        if (failure->fault == Fault::studyTakenOver)
            return shown;
    }
    shown.paragraphs = {visit_->downloaded ? say::afterDownload : say::beforeDownload};
    shown.buttons = {{StudyAction::download, say::download, true, true}};
    if (!failure && current.phase() != Study::Phase::finished) {
        shown.title = say::paused;
        shown.buttons.push_back({StudyAction::goOn, say::goOn});
    }
    if (visit_->downloaded || visit_->ended == visit_->doneBefore)
        shown.buttons.push_back({StudyAction::nextParticipant, say::nextParticipant});
    if (visit_->downloaded)
        shown.buttons.push_back({StudyAction::erase, say::erase});
    return shown;
}

} // namespace hanoi::app
