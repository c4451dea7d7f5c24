#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace hanoi::web {

/// A browser's localStorage, which other tabs and other pages write too. Where it is blocked, it is empty.
class KeyValues {
public:
    KeyValues() = default;
    KeyValues(const KeyValues&) = delete;
    KeyValues(KeyValues&&) = delete;
    KeyValues& operator=(const KeyValues&) = delete;
    KeyValues& operator=(KeyValues&&) = delete;
    virtual ~KeyValues() = default;

    [[nodiscard]] virtual std::vector<std::string> keys(std::string_view prefix) const = 0;
    [[nodiscard]] virtual std::optional<std::string> get(std::string_view key) const = 0;
    /// Fails with Fault::storageBlocked or Fault::storageFull, and then changes nothing.
    virtual Result<void> set(std::string_view key, std::string_view text) = 0;
    virtual void remove(std::string_view key) = 0;
};

/// The storage as this tab has left it. What the browser refuses waits in memory, and is offered again after
/// the next write that it takes.
class Entries {
public:
    explicit Entries(KeyValues& storage) : storage_(storage) {}

    [[nodiscard]] std::vector<std::string> keys(std::string_view prefix) const;
    [[nodiscard]] std::optional<std::string> get(const std::string& key) const;
    void set(const std::string& key, std::string text);

    /// Removes an entry, or replaces it with one that is worth less. The browser keeps the old one until it
    /// has taken all that was set, so nothing is given up for something that could not be stored.
    void retire(const std::string& key, std::optional<std::string> text = std::nullopt);

    /// Why something is in memory only.
    [[nodiscard]] const std::optional<Problem>& failure() const { return failure_; }

    void clear(std::string_view prefix);

    /// Forgets what waits, and ignores all writes until thaw(): data that was cleared must not come back.
    void freeze();
    void thaw() { frozen_ = false; }

private:
    struct Retired {
        std::optional<std::string> before;
        std::optional<std::string> after;
    };

    bool write(const std::string& key, std::string_view text);
    void catchUp();

    KeyValues& storage_;
    std::map<std::string, std::string> unwritten_;
    std::map<std::string, Retired> retired_; // none of its keys is in unwritten_
    std::optional<Problem> failure_;
    bool frozen_ = false;
};

} // namespace hanoi::web
