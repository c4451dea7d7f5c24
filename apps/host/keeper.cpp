#include "host/keeper.hpp"

#include <utility>

#include "host/clock.hpp"
#include "notation/typed.hpp"

namespace hanoi {

namespace {

constexpr std::string_view nameKey = "name";

bool sameButForClock(const SavedGame& one, const SavedGame& other) {
    return one.moves == other.moves && one.help == other.help && one.history == other.history;
}

} // namespace

template <class Value>
bool Keeper::succeeded(const Result<Value>& result) {
    if (!result && !std::exchange(failed_, true))
        notices_.push_back(result.error());
    return result.has_value();
}

Keeper::Keeper(std::optional<Store> store) : store_(std::move(store)) {
    name_ = parseName(setting(nameKey).value_or("")).value_or("");
}

std::optional<StoredGame> Keeper::unfinished() {
    if (!store_)
        return std::nullopt;
    auto found = store_->unfinished();
    return succeeded(found) ? std::move(*found) : std::nullopt;
}

void Keeper::begin(const Session& session, Instant now, std::optional<Slot> slot) {
    keeping_ = !session.view(now).over();
    stored_.reset();
    saved_.reset();
    origin_ = slot ? slot->origin : static_cast<std::int64_t>(freshSeed());
    if (slot) {
        slot_ = slot;
        saved_ = session.save(now);
    }
    save(session, now);
}

void Keeper::save(const Session& session, Instant now) {
    if (!store_ || !keeping_)
        return;
    SavedGame game = session.save(now);
    const Snapshot view = session.view(now);
    if (saved_ && sameButForClock(*saved_, game)) {
        // A search that ends after the game may show it to be perfect.
        if (slot_ && stored_ && !stored_->perfect && view.perfect()) {
            stored_->perfect = true;
            succeeded(store_->amend(*slot_, *stored_));
        }
        return;
    }
    const Standing standing{view.outcome, name_, view.perfect(), calendarTime()};
    if (const auto slot = store_->put(origin_, game, standing, slot_); succeeded(slot)) {
        slot_ = *slot;
        stored_ = standing;
        saved_ = std::move(game);
    }
}

void Keeper::saveClock(const Session& session, Instant now) {
    save(session, now);
    if (store_ && slot_ && saved_ && slot_->origin == origin_ && saved_->time != session.view(now).time)
        succeeded(store_->updateClock(*slot_, session.save(now)));
}

void Keeper::setName(std::string name) {
    if (name == name_)
        return;
    name_ = std::move(name);
    remember(nameKey, name_);
    if (store_ && slot_ && stored_ && stored_->outcome == Outcome::won && stored_->name.empty()) {
        stored_->name = name_;
        succeeded(store_->amend(*slot_, *stored_));
    }
}

std::vector<Record> Keeper::records(std::size_t perPuzzle) {
    std::vector<Record> records;
    if (store_)
        succeeded(store_->eachRecord([&](const Record& record) { records.push_back(record); }, perPuzzle));
    return records;
}

std::optional<std::string> Keeper::setting(std::string_view key) {
    if (!store_)
        return std::nullopt;
    const auto value = store_->setting(key);
    return succeeded(value) ? *value : std::nullopt;
}

void Keeper::remember(std::string_view key, std::string_view value) {
    if (store_)
        succeeded(store_->remember(key, value));
}

std::vector<Problem> Keeper::takeNotices() {
    if (auto setAside = store_ ? store_->takeNotice() : std::nullopt)
        notices_.push_back(std::move(*setAside));
    return std::exchange(notices_, {});
}

} // namespace hanoi
