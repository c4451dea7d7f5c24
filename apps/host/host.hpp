#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "host/background.hpp"
#include "host/clock.hpp"
#include "host/keeper.hpp"
#include "host/log_queue.hpp"
#include "play/watch.hpp"
#include "storage/database_store.hpp"

namespace hanoi {

/// Runs the current session for a front end: gives it the time, runs its search, logs it and saves it.
/// Without a store everything works, and nothing outlives the host.
class Host {
public:
    explicit Host(std::optional<EventLog> log = {}, std::unique_ptr<Store> store = {});
    Host(const Host&) = delete;
    Host(Host&&) = default;
    Host& operator=(const Host&) = delete;
    Host& operator=(Host&&) = delete;
    ~Host(); // saves the clock

    Events start(Setup setup);

    /// Continues the unfinished game, or else starts the usual one.
    Events resume();

    /// A failure changes nothing.
    Result<Events> load(const SavedGame& saved);
    Result<Events> openFile(const std::string& path);
    [[nodiscard]] Result<void> saveFile(const std::string& path) const;

    /// Undo brings back the game that was replaced, where the view says so.
    Events send(const Intent& intent);

    /// Makes the watched moves; after a long jump, starts a new, assisted game there. Gives the last events.
    /// At the end of the solution there is nothing to take over, and nothing happens.
    Events takeOver(const Watch& watch);

    /// A new, assisted game that has the first moves of the replay. Fails if its puzzle cannot be played.
    Result<Events> tryAgain(const Replay& replay, std::size_t moves);

    /// `wake` is called on the search's thread. The front end then calls collectSearch() on its own.
    /// An empty function ends the calls.
    void onSearchDone(std::function<void()> wake);
    Events collectSearch();

    /// For a front end whose input can wait.
    Events awaitSearch();

    [[nodiscard]] Snapshot view() const;
    [[nodiscard]] const Session& session() const { return session_; }

    [[nodiscard]] const std::string& name() const { return keeper_->name(); }

    /// Remembered. It also names this game's record, if it has just been won without a name.
    void setName(std::string name) { keeper_->setName(std::move(name)); }

    /// Games that were won, by puzzle, and best first within each; at most `perPuzzle` of each.
    [[nodiscard]] std::vector<Record> records(std::size_t perPuzzle) { return keeper_->records(perPuzzle); }

    /// Small things that front ends remember, such as the theme.
    [[nodiscard]] std::optional<std::string> setting(std::string_view key) { return keeper_->setting(key); }
    void remember(std::string_view key, std::string_view value) { keeper_->remember(key, value); }

    /// Whether discs jump to their places instead of flying. One setting serves every front end.
    [[nodiscard]] bool reducedMotion() { return setting("motion") == "reduced"; }
    void setReducedMotion(bool reduced) { remember("motion", reduced ? "reduced" : "full"); }

    /// Failures that do not stop the game, such as a full disk. Each is given once.
    std::vector<Problem> takeNotices();

private:
    struct Waker {
        std::mutex mutex;
        std::function<void()> wake;
    };

    void leaveGame();
    Events begin(Session session, bool resumed);
    Events show(Session session, event::Started started);
    void search();
    Events logged(Events events);

    Session session_{Setup()};
    LogQueue log_;
    std::unique_ptr<Keeper> keeper_; // null after a move
    std::shared_ptr<Waker> waker_ = std::make_shared<Waker>();
    std::unique_ptr<Background<Result<Solver>>> search_;
};

} // namespace hanoi
