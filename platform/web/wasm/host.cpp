#include "host.hpp"

#include <utility>

#include "core/text.hpp"
#include "formats/file_kinds.hpp"

#define HANOI_IMPORT(name) __attribute__((import_module("host"), import_name(name)))

namespace hanoi::web::host {

/// Those that give bytes leave them for received().
namespace js {

enum class Written : std::int32_t { yes, blocked, full };

HANOI_IMPORT("answer") void answer(const char* bytes, std::size_t size);
HANOI_IMPORT("openFile") void openFile(std::size_t index);
/// Gives the first bytes as they are, then the text in pieces; or else the browser's word for what went
/// wrong.
HANOI_IMPORT("readFile") bool readFile();

HANOI_IMPORT("steadyMs") double steadyMs();
HANOI_IMPORT("calendarMs") double calendarMs();
HANOI_IMPORT("minutesBehindUtc") double minutesBehindUtc(double calendarMs);
HANOI_IMPORT("random") std::uint32_t random();

/// Gives them one a line.
HANOI_IMPORT("keys") void keys(const char* prefix, std::size_t size);
HANOI_IMPORT("get") bool get(const char* key, std::size_t size);
HANOI_IMPORT("set") Written set(const char* key, std::size_t keySize, const char* text, std::size_t textSize);
HANOI_IMPORT("remove") void remove(const char* key, std::size_t size);

HANOI_IMPORT("startJob") void startJob(app::JobKind kind, const char* job, std::size_t size);
HANOI_IMPORT("endJob") void endJob(app::JobKind kind);

} // namespace js

namespace {

std::string inbox;

} // namespace

char* reserve(std::size_t size) {
    inbox.resize(size);
    return inbox.data();
}

std::string received() {
    return std::exchange(inbox, {});
}

void answer(std::string_view bytes) {
    js::answer(bytes.data(), bytes.size());
}

ByteSource file(std::size_t index) {
    js::openFile(index);
    ByteSource next = [bytes = std::string()]() mutable -> Result<std::string_view> {
        const bool read = js::readFile();
        bytes = received();
        if (!read)
            return fail(Fault::cannotRead, {{"cause", bytes}});
        return bytes;
    };
    const auto isText = next().and_then(refuseKnownKinds);
    return isText ? next : failing(isText.error());
}

Instant BrowserClock::now() const {
    return Instant(Duration(static_cast<std::int64_t>(js::steadyMs())));
}

app::Clock::Time BrowserClock::calendar() const {
    return Time(Duration(static_cast<std::int64_t>(js::calendarMs())));
}

std::chrono::year_month_day BrowserClock::localDay(std::chrono::sys_seconds time) const {
    const double behind =
        js::minutesBehindUtc(static_cast<double>(Duration(time.time_since_epoch()).count()));
    return std::chrono::floor<std::chrono::days>(time - std::chrono::minutes(static_cast<int>(behind)));
}

std::uint64_t BrowserClock::freshSeed() {
    return (std::uint64_t{js::random()} << 32U) | js::random();
}

std::vector<std::string> LocalStorage::keys(std::string_view prefix) const {
    js::keys(prefix.data(), prefix.size());
    const std::string lines = received();
    std::vector<std::string> found;
    for (const std::string_view key : text::split(lines, '\n'))
        if (key.starts_with(prefix))
            found.emplace_back(key);
    return found;
}

std::optional<std::string> LocalStorage::get(std::string_view key) const {
    return js::get(key.data(), key.size()) ? std::optional(received()) : std::nullopt;
}

Result<void> LocalStorage::set(std::string_view key, std::string_view text) {
    const js::Written written = js::set(key.data(), key.size(), text.data(), text.size());
    if (written == js::Written::yes)
        return {};
    return fail(written == js::Written::full ? Fault::storageFull : Fault::storageBlocked);
}

void LocalStorage::remove(std::string_view key) {
    js::remove(key.data(), key.size());
}

void BlobWorkers::start(app::JobKind kind, std::string_view job) {
    js::startJob(kind, job.data(), job.size());
}

void BlobWorkers::terminate(app::JobKind kind) {
    js::endJob(kind);
}

} // namespace hanoi::web::host
