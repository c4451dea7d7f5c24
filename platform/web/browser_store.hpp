#pragma once

#include <set>

#include "web/entries.hpp"
#include "web/stored_form.hpp"

namespace hanoi::web {

/// Every key of this program begins so, in every version.
inline constexpr std::string_view keyPrefix = "hanoi:";

/// Each game and each setting is an entry of its own, so tabs do not write over each other. No call fails:
/// what cannot be stored is held in memory, and is a notice.
class BrowserStore final : public Store {
public:
    explicit BrowserStore(Entries& entries);

    Result<void> put(const StoredGame& stored, std::size_t sameMoves) override;
    Result<void> drop(Slot slot) override;
    Result<std::optional<StoredGame>> find(GameId id) override;
    Result<std::optional<StoredGame>> latest(Finished finished) override;
    Result<void> eachRecord(const std::function<void(const Record&)>& visit,
                            std::optional<std::size_t> perPuzzle) override;
    Result<std::optional<std::string>> setting(std::string_view key) override;
    Result<void> remember(std::string_view key, std::string_view value) override;
    std::optional<Problem> takeNotice() override;

    /// All that can be read, with the games in the order in which they were played.
    PlayerData everything();

private:
    struct Parsed {
        std::string text;
        std::optional<StoredGame> game;
    };

    /// Null if there is none that can be read. Valid until that entry is read or written again.
    const StoredGame* gameAt(const std::string& key);
    std::vector<const StoredGame*> games(Finished finished);
    void passOver(Problem notice);

    Entries& entries_;
    std::map<std::string, Parsed> parsed_; // by key, so that no game is replayed twice
    std::optional<Problem> passedOver_;    // the first
    std::set<Fault> told_;
};

} // namespace hanoi::web
