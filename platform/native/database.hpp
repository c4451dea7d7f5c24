#pragma once

#include <chrono>
#include <filesystem>
#include <functional>

#include <SQLiteCpp/SQLiteCpp.h>

#include "core/problem.hpp"

namespace hanoi {

/// The database as a file: creates it, brings it up to date, and sets it aside if it is damaged.
/// It is open only during a transaction, so each meets the file and its permissions as they are then.
class Database {
public:
    enum class Access : std::uint8_t { read, write };
    using Work = std::function<void(SQLite::Database&)>;

    explicit Database(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// One transaction, which waits for a lock no longer than `patience`. The work always sees today's
    /// tables, but only writing creates or migrates them.
    [[nodiscard]] Result<void> transact(Access access, std::chrono::milliseconds patience,
                                        const Work& work) const;

    /// If a transaction of any process has met damage, checks the whole file and sets it aside unless it is
    /// sound. Gives the notice of that.
    [[nodiscard]] std::optional<Problem> setAsideIfDamaged() const;

private:
    [[nodiscard]] std::string path() const { return folder_ / "hanoi.db"; }
    [[nodiscard]] std::string damageMark() const { return path() + "-suspect"; }

    [[nodiscard]] SQLite::Database open(Access access, std::chrono::milliseconds patience) const;
    [[nodiscard]] Result<void> run(Access access, std::chrono::milliseconds patience, const Work& work) const;

    std::filesystem::path folder_;
};

} // namespace hanoi
