#include "app/study_desk.hpp"

#include "core/text.hpp"
#include "notation/puzzles.hpp"
#include "solver/solver.hpp"
#include "words/numbers.hpp"
#include "words/problems.hpp"
#include "words/study.hpp"

namespace hanoi::app {

namespace {

std::optional<Count> knownMinimum(const study::Trial& trial) {
    return Solver(trial.setup.puzzle()).knownDistance(trial.setup.puzzle().start());
}

std::optional<Problem> doubtAbout(const study::Trial& trial) {
    const bool isFixed = trial.maxMoves && !trial.maxMoves->overMinimum;
    const auto minimum = isFixed ? knownMinimum(trial) : std::nullopt;
    if (!minimum || *minimum <= trial.maxMoves->moves)
        return std::nullopt;
    return Problem{Fault::planTooFewMoves,
                   {{"minimum", minimum->toString()}, {"moves", trial.maxMoves->moves}}};
}

} // namespace

TrialPreview previewOf(const study::Trial& trial) {
    namespace say = words::study;
    TrialPreview preview{
        say::row(trial.row, trial.practice), {toCode(trial.setup.puzzle())}, trial.instructions};
    const auto minimum = knownMinimum(trial);
    if (minimum)
        preview.facts.push_back(say::minimum(*minimum));
    if (const auto& limit = trial.maxMoves)
        preview.facts.push_back(limit->overMinimum && !minimum ? say::overMinimum(limit->moves)
                                                               : say::moveLimit(limit->given(minimum)));
    if (trial.timeLimit)
        preview.facts.push_back(say::timeLimit(*trial.timeLimit));
    if (trial.help)
        preview.facts.emplace_back(say::withHelp);
    if (const auto doubt = doubtAbout(trial))
        preview.warning = words::explain(*doubt);
    return preview;
}

std::vector<Problem> doubtsAbout(const study::Plan& plan) {
    std::vector<Problem> doubts;
    for (const study::Trial& trial : plan.trials)
        if (const auto doubt = doubtAbout(trial))
            doubts.push_back(table::inCell(*doubt, trial.row, "max_moves"));
    return doubts;
}

words::Message summaryOf(const study::Plan& plan) {
    const std::string size = words::study::trials(plan.trials.size());
    if (const auto doubts = doubtsAbout(plan); !doubts.empty())
        return {size, words::explain(doubts.front()), words::Tone::warning};
    return {size, words::study::copiedColumns(plan.copiedColumns), words::Tone::success};
}

words::Message summaryOf(const study::Collection& trials) {
    return {words::study::participants(trials.participants()), words::study::trials(trials.rows()),
            trials.problems().empty() ? words::Tone::success : words::Tone::warning};
}

} // namespace hanoi::app
