#include "app/study.hpp"

#include <algorithm>

#include "notation/positions.hpp"
#include "notation/typed.hpp"

namespace hanoi::app {

Result<Study> Study::open(Ports ports, study::Plan plan, std::string_view participant) {
    const auto id = parseName(participant);
    if (!id || id->empty())
        return fail(Fault::badParticipant, {{"most", limits::nameCharacters}});
    Study opened(ports, {std::move(plan), *id, ports.ui, ports.version});
    HANOI_CHECK(ports.results.claim(study::fileNameFor(*id)));
    HANOI_TRY(stored, ports.results.read());
    HANOI_TRY(progress, study::progressIn(stored, opened.run_));
    const study::Sheets& missing = progress.missing;
    // It then opens stopped, so that what was stored can still be fetched.
    if (const auto mended = ports.results.append(study::Sheet::moves, missing.moves).and_then([&] {
            return ports.results.append(study::Sheet::trials, missing.trials);
        });
        !mended)
        opened.failure_ = mended.error();
    opened.ends_ = std::move(progress.ends);
    return opened;
}

Study::Phase Study::phase() const {
    if (failure_)
        return Phase::stopped;
    if (tally_.trial > done())
        return Phase::playing;
    if (done() == run_.plan.trials.size() || failedTooOften())
        return Phase::finished;
    return next_ ? Phase::ready : Phase::preparing;
}

bool Study::failedTooOften() const {
    std::size_t failures = 0;
    for (std::size_t trial = done(); trial-- > 0 && failures < run_.plan.stopAfter.value_or(0);) {
        if (ends_[trial] == study::End::solved || ends_[trial] == study::End::interrupted)
            break;
        failures += run_.plan.trials[trial].practice ? 0U : 1U;
    }
    return failures == run_.plan.stopAfter;
}

void Study::prepare(bool wait) {
    if (phase() != Phase::preparing)
        return;
    const Puzzle& puzzle = run_.plan.trials[done()].setup.puzzle();
    if (!searching_) {
        const Solver& last = session_.solver();
        const bool sameTable = last.table() != nullptr && last.puzzle().startingAt(puzzle.start()) == puzzle;
        next_ = sameTable ? Solver(puzzle, *last.table()) : Solver(puzzle);
        if (!next_->canTable())
            return;
        next_.reset();
        searching_ = true;
        ports_.jobs.start(TableJob{puzzle});
    }
    if (const auto result = ports_.jobs.take(JobKind::table, wait)) {
        searching_ = false;
        if (const auto& solver = std::get<Result<Solver>>(*result))
            next_ = *solver;
        else
            failure_ = solver.error();
    }
}

void Study::begin() {
    if (phase() != Phase::ready)
        return;
    tally_ = {.trial = done() + 1};
    session_ = Session(trial().setup);
    session_.handle(intent::SearchDone{std::exchange(next_, std::nullopt)}, onset_);
    add(study::firstStep(std::chrono::floor<Duration>(ports_.clock.calendar())), onset_);
    store();
    onset_ = ports_.clock.now();
}

void Study::setOnset(Instant shown) {
    if (tally_.last.event == tally_.first.event)
        onset_ = shown;
}

Events Study::handle(const Intent& intent, Instant at) {
    const bool isHelp =
        std::holds_alternative<intent::Undo>(intent) || std::holds_alternative<intent::AskHint>(intent);
    if (!takesInput(at) || (isHelp && !trial().help))
        return {};
    return record(session_.handle(intent, at), at);
}

Events Study::play(Move move, Instant at) {
    if (!takesInput(at))
        return {};
    const Game& game = session_.game();
    const auto judged = game.puzzle().rules().judge(game.position(), move);
    if (const auto disc = game.position().top(move.from))
        add(*study::stepOf(event::Lifted{{*disc, move.from}}), at);
    if (!judged)
        return record({event::Refused{judged.error()}}, at);
    session_.handle(intent::Lift{move.from}, at);
    return record(session_.handle(intent::Drop{move.to}, at), at);
}

void Study::note(std::string event, Instant at) {
    if (!takesInput(at))
        return;
    add({std::move(event)}, at);
    store();
}

void Study::leave(study::End end, Instant at) {
    if (!takesInput(at))
        return;
    add(study::stepOf(end), at);
    store();
}

void Study::advance(Instant at) {
    if (phase() != Phase::playing || timeLeft(at) != Duration::zero())
        return;
    add(study::stepOf(study::End::outOfTime), onset_ + *trial().timeLimit);
    store();
}

void Study::checkStore() {
    if (phase() != Phase::finished && phase() != Phase::stopped)
        if (const auto own = ports_.results.append(study::Sheet::moves, {}); !own)
            failure_ = own.error();
}

std::optional<Count> Study::movesLeft() const {
    const auto& limit = trial().maxMoves;
    return limit ? std::optional(limit->given(Count::parse(tally_.first.remaining)) - tally_.moves)
                 : std::nullopt;
}

std::optional<Duration> Study::timeLeft(Instant now) const {
    const auto& limit = trial().timeLimit;
    return limit ? std::optional(std::clamp(onset_ + *limit - now, Duration::zero(), *limit)) : std::nullopt;
}

Result<std::string> Study::resultFile() const {
    HANOI_TRY(stored, ports_.results.read());
    HANOI_TRY(progress, study::progressIn(stored, run_));
    return study::toResultFile({std::string(study::wholeLines(stored.trials)) + progress.missing.trials,
                                std::string(study::wholeLines(stored.moves)) + progress.missing.moves});
}

bool Study::takesInput(Instant at) {
    advance(at);
    return phase() == Phase::playing;
}

Events Study::record(Events events, Instant at) {
    // The rest are praise, or tell how the game stands.
    std::erase_if(events, [](const Event& event) {
        return !study::stepOf(event) && !std::holds_alternative<event::BeyondRange>(event);
    });
    for (const Event& event : events)
        if (auto step = study::stepOf(event))
            add(std::move(*step), at);
    if (session_.game().solved())
        add(study::stepOf(study::End::solved), at);
    else if (movesLeft() == Count(0))
        add(study::stepOf(study::End::outOfMoves), at);
    store();
    return events;
}

void Study::add(study::Step step, Instant at) {
    const Position& position = session_.game().position();
    const auto remaining = session_.solver().knownDistance(position);
    step.ms = std::max(at - onset_, tally_.last.ms);
    step.position = toText(position);
    step.remaining = remaining ? remaining->toString() : "";
    tally_.add(step);
    unstored_ += study::moveLine(run_, tally_.trial, step);
}

void Study::store() {
    auto stored = ports_.results.append(study::Sheet::moves, std::exchange(unstored_, {}));
    if (stored && tally_.end) {
        stored = ports_.results.append(study::Sheet::trials, study::trialLine(run_, tally_));
        ends_.push_back(*tally_.end);
    }
    if (!stored)
        failure_ = stored.error();
}

} // namespace hanoi::app
