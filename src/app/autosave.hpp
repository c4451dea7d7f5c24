#pragma once

#include <deque>
#include <memory>
#include <set>

#include "app/ports.hpp"
#include "play/session.hpp"

namespace hanoi::app {

/// Decides what of a process's games goes into the store, and when, and holds the games that were replaced.
/// No failure stops a game, and there need be no store.
class Autosave {
public:
    Autosave(std::unique_ptr<Store> store, Clock& clock);

    /// Each changes the current game. Call saveClock() first, for the game that is left.
    /// @{
    /// The stored game that was played last, if one is unfinished.
    std::optional<Session> resume();
    /// One that is over was played elsewhere, and is not stored.
    void begin(const Session& session, Instant now);
    /// The game that replaced() names. The one that is left stays stored if it has moves to redo.
    Session bringBack();
    /// The last game of this setup that was replaced. The one that is left is replaced in its turn.
    std::optional<Session> recall(const Setup& setup);
    /// @}

    [[nodiscard]] std::optional<ReplacedGame> replaced() const;

    /// Writes only if more than the clock has changed. Its cost does not grow with the game, for which it
    /// must be called between a move and an undo.
    void save(const Session& session, Instant now);

    /// Unlike save(), never brings back a game that another process has taken further.
    void saveClock(const Session& session, Instant now);
    void withholdHelp();

    [[nodiscard]] const std::string& name() const { return name_; }
    void setName(std::string name);

    std::vector<Record> records(std::size_t perPuzzle);
    void eachRecordAmong(std::span<const Puzzle> puzzles, std::optional<std::size_t> perPuzzle,
                         const Store::IndexedVisit& visit);
    std::optional<std::string> setting(std::string_view key);
    /// With what other processes have remembered since the launch.
    std::optional<std::string> freshSetting(std::string_view key);
    void remember(std::string_view key, std::string_view value);
    std::vector<Problem> takeNotices();

private:
    template <class Value>
    bool succeeded(const Result<Value>& result);

    bool adoptLatest();
    void leave(bool shelve);
    void revise(std::size_t sameMoves);
    void finish();
    void write(std::size_t sameMoves);
    [[nodiscard]] GameId freshId() const;

    std::unique_ptr<Store> store_;
    Clock& clock_;
    std::string name_;
    Revision revision_ = 0; // the highest that was seen

    bool begun_ = false;
    std::optional<StoredGame> current_; // its revision is 0 until it is stored
    bool ownsId_ = false;
    bool unwritten_ = false;
    std::deque<StoredGame> replaced_; // the first is what Undo brings back

    // Both wait until the current game is stored.
    bool shelveReplaced_ = false;
    std::vector<Slot> obsolete_;

    std::set<Fault> told_;
    std::vector<Problem> notices_;
};

} // namespace hanoi::app
