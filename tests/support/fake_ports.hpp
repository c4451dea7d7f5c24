#pragma once

#include <algorithm>
#include <map>

#include "app/ports.hpp"
#include "notation/puzzles.hpp"

namespace hanoi::test {

/// Stands still until it is told.
class FakeClock final : public app::Clock {
public:
    void pass(Duration time) { passed_ += time; }

    [[nodiscard]] Instant now() const override { return Instant(passed_); }
    [[nodiscard]] Time calendar() const override {
        return std::chrono::sys_days(std::chrono::year(2024) / 5 / 31) + passed_;
    }
    [[nodiscard]] std::chrono::year_month_day localDay(std::chrono::sys_seconds time) const override {
        return std::chrono::floor<std::chrono::days>(time);
    }
    std::uint64_t freshSeed() override { return ++seed_; }

private:
    Duration passed_{};
    std::uint64_t seed_ = 0;
};

/// Does a job when its result is asked for: at once if `prompt`, and else only for one who waits.
class FakeJobs final : public app::Jobs {
public:
    std::vector<std::string> files; ///< that come with a job

    [[nodiscard]] bool checksClasses() const override { return true; }
    void setPrompt(bool prompt) { prompt_ = prompt; }

    void start(app::Job job) override {
        jobs_.insert_or_assign(static_cast<app::JobKind>(job.index()), std::move(job));
    }
    void cancel(app::JobKind kind) override { jobs_.erase(kind); }
    std::optional<app::JobResult> take(app::JobKind kind, bool wait) override {
        if (!jobs_.contains(kind) || !(wait || prompt_))
            return std::nullopt;
        return app::run(jobs_.extract(kind).mapped(), {},
                        [this](std::size_t index) { return bytesOf(files.at(index)); });
    }

private:
    std::map<app::JobKind, app::Job> jobs_;
    bool prompt_ = true;
};

struct Memory {
    std::map<GameId, StoredGame> games;
    std::map<std::string, std::string, std::less<>> settings;
    bool full = false;
};

/// Several may share a memory, as processes share a database.
class FakeStore final : public Store {
public:
    explicit FakeStore(Memory& memory) : memory_(memory) {}

    Result<void> put(const StoredGame& stored, std::size_t /*sameMoves*/) override {
        if (memory_.full)
            return fail(Fault::cannotSave, {{"cause", "full"}});
        if (!hasLater(stored.slot))
            memory_.games.insert_or_assign(stored.slot.id, stored);
        return {};
    }

    Result<void> drop(Slot slot) override {
        if (!hasLater(slot))
            memory_.games.erase(slot.id);
        return {};
    }

    Result<std::optional<StoredGame>> find(GameId id) override {
        const auto found = memory_.games.find(id);
        return found != memory_.games.end() ? std::optional(found->second) : std::nullopt;
    }

    Result<std::optional<StoredGame>> latest(Finished finished) override {
        std::optional<StoredGame> last;
        for (const auto& [id, stored] : memory_.games)
            if (!stored.shelved && (stored.outcome != Outcome::open) == (finished == Finished::yes) &&
                (!last || stored.slot.revision > last->slot.revision))
                last = stored;
        return last;
    }

    Result<void> eachRecord(const std::function<void(const Record&)>& visit,
                            std::optional<std::size_t> perPuzzle) override {
        std::vector<const StoredGame*> games;
        games.reserve(memory_.games.size());
        for (const auto& [id, stored] : memory_.games)
            games.push_back(&stored);
        eachRecordOf(games, visit, perPuzzle);
        return {};
    }

    Result<std::optional<std::string>> setting(std::string_view key) override {
        const auto found = memory_.settings.find(key);
        return found != memory_.settings.end() ? std::optional(found->second) : std::nullopt;
    }

    Result<void> remember(std::string_view key, std::string_view value) override {
        memory_.settings[std::string(key)] = value;
        return {};
    }

private:
    [[nodiscard]] bool hasLater(Slot slot) const {
        const auto found = memory_.games.find(slot.id);
        return found != memory_.games.end() && found->second.slot.revision > slot.revision;
    }

    Memory& memory_;
};

/// All that an application needs. It outlasts one, so that the next finds what was stored.
struct FakeSystem {
    FakeClock clock;
    FakeJobs jobs;
    Memory memory;

    app::Ports ports() { return {clock, jobs, std::make_unique<FakeStore>(memory)}; }
};

} // namespace hanoi::test
