#include "web/browser_store.hpp"

#include <algorithm>
#include <charconv>

namespace hanoi::web {

namespace {

using Finished = Store::Finished;

std::string prefixOf(std::string_view kind) {
    return std::string(keyPrefix).append(std::to_string(dataVersion)).append(":").append(kind).append(":");
}

/// Finished games have keys of their own, so starting reads none of them.
std::string prefixOf(Finished finished) {
    return prefixOf(finished == Finished::yes ? "over" : "open");
}

std::string keyOf(Finished finished, GameId id) {
    return prefixOf(finished) + std::to_string(id);
}

std::string keyOf(const StoredGame& stored) {
    return keyOf(stored.outcome == Outcome::open ? Finished::no : Finished::yes, stored.slot.id);
}

} // namespace

BrowserStore::BrowserStore(Entries& entries) : entries_(entries) {
    for (const std::string& key : entries_.keys(keyPrefix)) {
        std::uint64_t version = 0;
        std::from_chars(key.data() + keyPrefix.size(), key.data() + key.size(), version);
        if (version > dataVersion)
            passOver({Fault::entryNewer});
    }
}

Result<void> BrowserStore::put(const StoredGame& stored, std::size_t /*sameMoves*/) {
    const std::string key = keyOf(stored);
    if (const StoredGame* there = gameAt(key);
        there != nullptr && there->slot.revision > stored.slot.revision)
        return {};
    const Parsed& written = parsed_[key] = {toEntry(stored), stored};
    if (stored.shelved)
        entries_.retire(key, written.text);
    else
        entries_.set(key, written.text);
    return {};
}

Result<void> BrowserStore::drop(Slot slot) {
    for (const Finished finished : {Finished::no, Finished::yes}) {
        const std::string key = keyOf(finished, slot.id);
        if (const StoredGame* there = gameAt(key);
            there != nullptr && there->slot.revision <= slot.revision) {
            entries_.retire(key);
            parsed_.erase(key);
        }
    }
    return {};
}

Result<std::optional<StoredGame>> BrowserStore::find(GameId id) {
    for (const Finished finished : {Finished::no, Finished::yes})
        if (const StoredGame* found = gameAt(keyOf(finished, id)))
            return *found;
    return std::nullopt;
}

Result<std::optional<StoredGame>> BrowserStore::latest(Finished finished) {
    const StoredGame* last = nullptr;
    for (const StoredGame* stored : games(finished))
        if (!stored->shelved && (last == nullptr || stored->slot.revision > last->slot.revision))
            last = stored;
    return last != nullptr ? std::optional(*last) : std::nullopt;
}

Result<void> BrowserStore::eachRecord(const std::function<void(const Record&)>& visit,
                                      std::optional<std::size_t> perPuzzle) {
    eachRecordOf(games(Finished::yes), visit, perPuzzle);
    return {};
}

Result<std::optional<std::string>> BrowserStore::setting(std::string_view key) {
    return entries_.get(prefixOf("setting").append(key));
}

Result<void> BrowserStore::remember(std::string_view key, std::string_view value) {
    entries_.set(prefixOf("setting").append(key), std::string(value));
    return {};
}

std::optional<Problem> BrowserStore::takeNotice() {
    for (const std::optional<Problem>& notice : {entries_.failure(), passedOver_})
        if (notice && told_.insert(notice->fault).second)
            return notice;
    return std::nullopt;
}

PlayerData BrowserStore::everything() {
    PlayerData data;
    for (const Finished finished : {Finished::no, Finished::yes})
        for (const StoredGame* stored : games(finished))
            data.games.push_back(*stored);
    std::ranges::sort(data.games, {}, [](const StoredGame& stored) {
        return std::pair(stored.slot.revision, stored.slot.id);
    });
    const std::string prefix = prefixOf("setting");
    for (const std::string& key : entries_.keys(prefix))
        if (auto value = entries_.get(key))
            data.settings[key.substr(prefix.size())] = std::move(*value);
    return data;
}

const StoredGame* BrowserStore::gameAt(const std::string& key) {
    auto text = entries_.get(key);
    if (!text)
        return nullptr;
    const auto [place, isNew] = parsed_.try_emplace(key);
    Parsed& parsed = place->second;
    if (isNew || parsed.text != *text) {
        auto game = parseEntry(*text);
        if (game && keyOf(*game) != key)
            game = fail(Fault::dataBadField, {{"field", "id"}});
        parsed = {std::move(*text), std::nullopt};
        if (game)
            parsed.game = std::move(*game);
        else
            passOver({Fault::entryUnreadable, {causeOf(game.error())}});
    }
    return parsed.game ? &*parsed.game : nullptr;
}

std::vector<const StoredGame*> BrowserStore::games(Finished finished) {
    std::vector<const StoredGame*> found;
    for (const std::string& key : entries_.keys(prefixOf(finished)))
        if (const StoredGame* stored = gameAt(key))
            found.push_back(stored);
    return found;
}

void BrowserStore::passOver(Problem notice) {
    if (!passedOver_)
        passedOver_ = std::move(notice);
}

} // namespace hanoi::web
