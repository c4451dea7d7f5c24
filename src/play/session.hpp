#pragma once

#include "coach/review.hpp"
#include "play/game.hpp"
#include "play/intents.hpp"
#include "play/saved_game.hpp"
#include "play/snapshot.hpp"
#include "solver/solver.hpp"

namespace hanoi {

/// A game in progress: the one way in for every front end. A game that is over takes only a restart.
class Session {
public:
    explicit Session(Setup setup);

    /// Its clock waits for intent::Show.
    static Result<Session> restore(const SavedGame& saved);

    void withholdHelp() { setup_ = setup_.withHelp(false); }

    Events handle(const Intent& intent, Instant now);
    [[nodiscard]] Snapshot view(Instant now) const;

    [[nodiscard]] SavedGame save(Instant now) const;
    [[nodiscard]] Replay replay() const;
    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Help& help() const { return help_; }
    [[nodiscard]] const Solver& solver() const { return solver_; }

    /// Whether to run solver().tabled() off the input thread, and send the result as intent::SearchDone.
    [[nodiscard]] bool wantsSearch() const { return searching_; }

private:
    [[nodiscard]] Outcome outcome() const;

    Events lift(Peg peg, Instant now);
    Events drop(Peg peg, Instant now);
    Events putBack();
    Events undo();
    Events redo(Instant now);
    Events restart();
    Events follow(Move move, Instant now);
    Events askHint();
    Events askWatch();
    Events setInSight(bool inSight, Instant now);
    Events finishSearch(const intent::SearchDone& done, Instant now);
    void forgetAdvice();

    /// The event of a move, followed by what the move has led to.
    Events withConsequences(const Event& move, bool wasWinnable, Instant now);

    Setup setup_;
    Game game_;
    Solver solver_;
    std::optional<Held> held_;
    Stopwatch clock_;
    Help help_;
    std::optional<std::size_t> undos_ = 0;
    bool searching_;
    std::optional<Intent> waiting_; // asked for during the search
    std::optional<ShownHint> hint_;
};

} // namespace hanoi
