#include "app/autosave.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "notation/typed.hpp"

namespace hanoi::app {

namespace {

constexpr std::string_view nameKey = "name";

/// Two processes that end one game with the same moves have played it once, so they get one id. This is
/// FNV-1a.
GameId idOfFinished(const StoredGame& stored) {
    auto hash = static_cast<std::uint64_t>(stored.origin);
    for (const Move move : stored.game.history)
        for (const Peg peg : {move.from, move.to})
            hash = (hash ^ static_cast<std::uint64_t>(peg)) * 0x100000001b3;
    return static_cast<GameId>(hash);
}

/// Gives how many moves of the history stay. A move ends the history, so with moves to redo none was made.
std::size_t catchUp(std::vector<Move>& history, std::size_t movesBefore, const Game& game) {
    if (game.moves() < game.history().size())
        return history.size();
    const std::size_t same = std::min(movesBefore, game.moves());
    history.resize(same);
    for (const DiscMove& made : std::span(game.history()).subspan(same))
        history.push_back(made.move);
    return same;
}

} // namespace

template <class Value>
bool Autosave::succeeded(const Result<Value>& result) {
    if (!result && told_.insert(result.error().fault).second)
        notices_.push_back(result.error());
    return result.has_value();
}

Autosave::Autosave(std::unique_ptr<Store> store, Clock& clock) : store_(std::move(store)), clock_(clock) {
    name_ = parseName(setting(nameKey).value_or("")).value_or("");
}

std::optional<Session> Autosave::resume() {
    if (!adoptLatest())
        return std::nullopt;
    return *Session::restore(current_->game);
}

void Autosave::begin(const Session& session, Instant now) {
    const bool first = !begun_;
    if (first)
        adoptLatest();
    leave(!first);
    if (session.view(now).over())
        return;
    const GameId id = freshId();
    current_ = StoredGame{.slot = {id}, .origin = id, .game = session.save(now)};
    if (!replaced_.empty())
        current_->replaced = replaced_.front().slot.id;
    ownsId_ = true;
    revise(0);
}

Session Autosave::bringBack() {
    if (current_ && current_->game.history.empty())
        leave(false);
    current_ = std::move(replaced_.front());
    replaced_.pop_front();
    current_->shelved = false;
    ownsId_ = false;
    shelveReplaced_ = false;
    revise(0);
    return *Session::restore(current_->game);
}

std::optional<Session> Autosave::recall(const Setup& setup) {
    const auto found =
        std::ranges::find(replaced_, setup, [](const StoredGame& stored) { return stored.game.setup; });
    if (found == replaced_.end())
        return std::nullopt;
    StoredGame wanted = std::move(*found);
    // The chain closes over the gap.
    if (const auto next = replaced_.erase(found); next != replaced_.begin()) {
        std::prev(next)->replaced = wanted.replaced;
        if (store_)
            succeeded(store_->put(*std::prev(next), 0));
    } else {
        shelveReplaced_ = false;
        if (current_)
            current_->replaced = wanted.replaced;
    }
    leave(true);
    current_ = std::move(wanted);
    current_->replaced = replaced_.empty() ? std::nullopt : std::optional(replaced_.front().slot.id);
    current_->shelved = ownsId_ = false;
    revise(0);
    return *Session::restore(current_->game);
}

std::optional<ReplacedGame> Autosave::replaced() const {
    if (replaced_.empty())
        return std::nullopt;
    return ReplacedGame{replaced_.front().game.setup, replaced_.front().game.moves};
}

void Autosave::save(const Session& session, Instant now) {
    if (!current_)
        return;
    SavedGame& game = current_->game;
    const Snapshot view = session.view(now);
    if (current_->outcome == Outcome::open && (view.moves != game.moves || session.help() != game.help)) {
        const std::size_t sameMoves = catchUp(game.history, game.moves, session.game());
        game.moves = view.moves;
        game.time = view.time;
        game.help = session.help();
        game.undos = view.undos;
        current_->outcome = view.outcome;
        current_->perfect = view.perfect();
        revise(sameMoves);
    } else if (unwritten_ || (view.perfect() && !current_->perfect)) {
        // A search that ends after the game may show it to be perfect.
        current_->perfect = view.perfect();
        write(game.history.size());
    }
}

void Autosave::saveClock(const Session& session, Instant now) {
    save(session, now);
    if (!current_ || current_->outcome != Outcome::open)
        return;
    const Duration time = session.view(now).time;
    if (std::exchange(current_->game.time, time) == time || !store_ || current_->slot.revision == 0)
        return;
    if (const auto stored = store_->find(current_->slot.id); stored ? stored->has_value() : ownsId_)
        write(current_->game.history.size());
}

void Autosave::withholdHelp() {
    if (!current_ || !current_->game.setup.offersHelp())
        return;
    current_->game.setup = current_->game.setup.withHelp(false);
    ownsId_ = false; // under a new id, a store takes the whole game and not only its moves
    revise(0);
}

void Autosave::setName(std::string name) {
    if (name == name_)
        return;
    name_ = std::move(name);
    remember(nameKey, name_);
    if (current_ && current_->outcome == Outcome::won && current_->name.empty()) {
        current_->name = name_;
        write(current_->game.history.size());
    }
}

std::vector<Record> Autosave::records(std::size_t perPuzzle) {
    std::vector<Record> records;
    if (!store_)
        return records;
    // Told every time, or the records would seem to be gone.
    if (auto read = store_->eachRecord([&](const Record& record) { records.push_back(record); }, perPuzzle);
        !read)
        notices_.push_back(std::move(read.error()));
    return records;
}

void Autosave::eachRecordAmong(std::span<const Puzzle> puzzles, std::optional<std::size_t> perPuzzle,
                               const Store::IndexedVisit& visit) {
    if (store_)
        succeeded(store_->eachRecordAmong(puzzles, perPuzzle, visit));
}

std::optional<std::string> Autosave::setting(std::string_view key) {
    if (!store_)
        return std::nullopt;
    const auto value = store_->setting(key);
    return succeeded(value) ? *value : std::nullopt;
}

std::optional<std::string> Autosave::freshSetting(std::string_view key) {
    if (store_)
        store_->rereadSettings();
    return setting(key);
}

void Autosave::remember(std::string_view key, std::string_view value) {
    if (store_)
        succeeded(store_->remember(key, value));
}

std::vector<Problem> Autosave::takeNotices() {
    if (auto notice = store_ ? store_->takeNotice() : std::nullopt)
        notices_.push_back(std::move(*notice));
    return std::exchange(notices_, {});
}

/// Makes the latest unfinished game the current one, with the games that it replaced.
bool Autosave::adoptLatest() {
    begun_ = true;
    if (!store_)
        return false;
    auto latest = store_->latest(Store::Finished::no);
    if (!succeeded(latest) || !*latest)
        return false;
    current_ = std::move(*latest);
    revision_ = std::max(revision_, current_->slot.revision);
    ownsId_ = unwritten_ = shelveReplaced_ = false;
    obsolete_.clear();
    replaced_.clear();
    for (auto id = current_->replaced; id && replaced_.size() < limits::replacedGames;) {
        auto earlier = store_->find(*id);
        if (!succeeded(earlier) || !*earlier)
            break;
        id = replaced_.emplace_back(std::move(**earlier)).replaced;
    }
    return true;
}

void Autosave::leave(bool shelve) {
    auto left = std::exchange(current_, std::nullopt);
    unwritten_ = false;
    if (!left || left->outcome != Outcome::open)
        return;
    if (left->game.history.empty()) {
        if (left->slot.revision != 0)
            obsolete_.push_back(left->slot);
        return;
    }
    replaced_.push_front(std::move(*left));
    shelveReplaced_ = shelve;
    if (replaced_.size() > limits::replacedGames) {
        if (replaced_.back().shelved)
            obsolete_.push_back(replaced_.back().slot);
        replaced_.pop_back();
    }
}

/// Stores the current game as the one that was played last.
void Autosave::revise(std::size_t sameMoves) {
    StoredGame& stored = *current_;
    if (stored.game.setup.level() && stored.game.history.empty())
        return;
    const bool over = stored.outcome != Outcome::open;
    // Another process may be playing on under the old id.
    if (over || !ownsId_) {
        obsolete_.push_back(stored.slot);
        stored.slot.id = over ? idOfFinished(stored) : freshId();
        ownsId_ = true;
        sameMoves = 0;
    }
    const Clock::Time time = clock_.calendar();
    revision_ = std::max<Revision>(revision_ + 1, time.time_since_epoch().count());
    stored.slot.revision = revision_;
    stored.date = std::chrono::floor<std::chrono::seconds>(time);
    stored.name = name_;
    if (over)
        finish();
    write(sameMoves);
}

void Autosave::finish() {
    // A game that was left open still needs those behind it.
    for (const StoredGame& earlier : replaced_) {
        if (!std::exchange(shelveReplaced_, false) && !earlier.shelved)
            break;
        obsolete_.push_back(earlier.slot);
    }
    replaced_.clear();
    current_->replaced.reset();
    if (auto twin = store_ ? store_->find(current_->slot.id).value_or(std::nullopt) : std::nullopt)
        current_ = std::move(twin);
}

/// The current game comes first, so that nothing is given up for a game that could not be stored.
void Autosave::write(std::size_t sameMoves) {
    unwritten_ = store_ && !succeeded(store_->put(*current_, sameMoves));
    if (unwritten_)
        return;
    const auto obsolete = std::exchange(obsolete_, {});
    if (!store_)
        return;
    if (std::exchange(shelveReplaced_, false)) {
        replaced_.front().shelved = true;
        succeeded(store_->put(replaced_.front(), 0));
    }
    for (const Slot slot : obsolete)
        succeeded(store_->drop(slot));
}

GameId Autosave::freshId() const {
    return static_cast<GameId>(clock_.freshSeed());
}

} // namespace hanoi::app
