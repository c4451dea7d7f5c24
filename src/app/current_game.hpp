#pragma once

#include "app/autosave.hpp"
#include "app/log_queue.hpp"
#include "app/ports.hpp"
#include "play/watch.hpp"

namespace hanoi::app {

/// The player's session: gives it the time, has its search done, logs it, saves it and replaces it.
class CurrentGame {
public:
    CurrentGame(Clock& clock, Jobs& jobs, Autosave& autosave, LogSink log)
        : clock_(clock), jobs_(jobs), autosave_(autosave), log_(std::move(log)) {}

    /// Until then it is a stand-in, which is neither stored nor logged.
    [[nodiscard]] bool begun() const { return begun_; }

    /// From every game that is started, loaded or continued afterwards.
    void withholdHelp() { withholdsHelp_ = true; }

    Events start(Setup setup);
    /// Continues the unfinished game, or else starts the usual one.
    Events resume();
    /// Goes on with a game of this setup that is stored or was replaced, or else starts one.
    Events recallOrStart(const Setup& setup);
    /// A failure changes nothing.
    Result<Events> load(const SavedGame& saved);
    /// Makes the watched moves; after a long jump, starts a new, assisted game there. Gives the last events.
    Events takeOver(const Watch& watch);
    /// A new, assisted game that has the first moves of the replay. Fails if its puzzle cannot be played.
    Result<Events> tryAgain(const Replay& replay, std::size_t moves);

    /// Undo brings back the game that was replaced, where the snapshot says so.
    Events send(const Intent& intent);
    /// The clock runs only in sight.
    Events setInSight(bool inSight);
    Events collectSearch(bool wait);
    /// Saves the clock, and waits for a search that the log or a record still needs.
    void finish();

    [[nodiscard]] Snapshot snapshot() const;
    [[nodiscard]] const Session& session() const { return session_; }
    std::optional<Problem> takeLogFailure() { return log_.takeFailure(); }

private:
    void leave();
    Events begin(Session session, bool resumed);
    Events show(Session session, event::Started started);
    Events logged(Events events);

    Clock& clock_;
    Jobs& jobs_;
    Autosave& autosave_;
    LogQueue log_;
    Session session_{Setup()};
    bool begun_ = false;
    bool withholdsHelp_ = false;
    bool inSight_ = false;
    bool searching_ = false;
};

} // namespace hanoi::app
