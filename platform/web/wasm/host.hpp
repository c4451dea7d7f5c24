#pragma once

#include "app/ports.hpp"
#include "web/entries.hpp"
#include "web/worker_jobs.hpp"

/// What JavaScript does for the program. apps/web/src/engine/instance.ts is the other side.
namespace hanoi::web::host {

/// Room for the bytes that JavaScript is about to hand over.
char* reserve(std::size_t size);
/// Those bytes, once.
std::string received();
/// Hands over the result of an exported function.
void answer(std::string_view bytes);

/// In a Worker: one of the files that came with the job.
ByteSource file(std::size_t index);

class BrowserClock final : public app::Clock {
public:
    [[nodiscard]] Instant now() const override;
    [[nodiscard]] Time calendar() const override;
    [[nodiscard]] std::chrono::year_month_day localDay(std::chrono::sys_seconds time) const override;
    std::uint64_t freshSeed() override;
};

class LocalStorage final : public KeyValues {
public:
    [[nodiscard]] std::vector<std::string> keys(std::string_view prefix) const override;
    [[nodiscard]] std::optional<std::string> get(std::string_view key) const override;
    Result<void> set(std::string_view key, std::string_view text) override;
    void remove(std::string_view key) override;
};

class BlobWorkers final : public WorkerHost {
public:
    void start(app::JobKind kind, std::string_view job) override;
    void terminate(app::JobKind kind) override;
};

} // namespace hanoi::web::host
