/// What JavaScript may ask of the program. Bytes come in through reserve(), and go out through answer().

#include "bridge/bridge.hpp"
#include "bridge/study_bridge.hpp"
#include "catalogue/languages.hpp"
#include "host.hpp"
#include "web/browser_results.hpp"
#include "web/browser_store.hpp"
#include "web/merge.hpp"
#include "words/problems.hpp"

#define HANOI_EXPORT(name) __attribute__((export_name(name)))

namespace hanoi::web::exports {

namespace {

struct Tab {
    host::BrowserClock clock;
    host::LocalStorage storage;
    host::BlobWorkers workers;
    Entries entries{storage};
    WorkerJobs jobs{workers};
    std::optional<Bridge> bridge;
    BrowserResults results{storage, clock};
    StudyBridge study{{clock, jobs, results, "page", HANOI_VERSION}};
};

Tab& tab() {
    static Tab only;
    return only;
}

} // namespace

HANOI_EXPORT("reserve") char* reserve(std::size_t size) {
    return host::reserve(size);
}

HANOI_EXPORT("handle") void handle() {
    const std::string message = host::received();
    Tab& own = tab();
    if (!own.bridge)
        own.bridge.emplace(app::Ports{own.clock, own.jobs, std::make_unique<BrowserStore>(own.entries)});
    host::answer(own.bridge->handle(message));
}

/// In a page that has a plan inside, in the place of handle(): the player's data is never read.
HANOI_EXPORT("handleStudy") void handleStudy() {
    host::answer(tab().study.handle(host::received()));
}

/// Takes a language's code, and its table after the end of that line.
HANOI_EXPORT("speak") void speak() {
    std::string speech = host::received();
    const std::size_t codeSize = std::min(speech.find('\n'), speech.size());
    const words::Language& language = words::firstLanguageOf({std::string_view(speech).substr(0, codeSize)});
    words::supplyTable(language, std::move(speech.erase(0, codeSize + 1)));
    words::useLanguage(language);
}

HANOI_EXPORT("restart") void restart() {
    tab().bridge.reset();
    tab().jobs.cancelAll();
    tab().entries.thaw();
}

HANOI_EXPORT("exportData") void exportData() {
    host::answer(toExport(BrowserStore(tab().entries).everything()));
}

HANOI_EXPORT("mostImportedBytes") std::size_t mostImportedBytes() {
    return limits::importedBytes;
}

/// If it refuses, it answers with the cause, and the game goes on.
HANOI_EXPORT("importData") bool importData() {
    const auto imported = parseExport(host::received());
    if (!imported) {
        host::answer(words::explain(imported.error()));
        return false;
    }
    restart();
    BrowserStore store(tab().entries);
    mergeInto(store, *imported);
    return true;
}

HANOI_EXPORT("clearData") void clearData() {
    tab().entries.clear(keyPrefix);
    restart();
}

HANOI_EXPORT("clearedElsewhere") void clearedElsewhere() {
    tab().entries.freeze();
}

HANOI_EXPORT("finishJob") void finishJob(app::JobKind kind) {
    tab().jobs.finish(kind, host::received());
}

HANOI_EXPORT("failJob") void failJob(app::JobKind kind) {
    tab().jobs.finish(kind, std::nullopt);
}

/// All that a Worker calls.
HANOI_EXPORT("work") void work() {
    host::answer(web::work(host::received(), host::file));
}

} // namespace hanoi::web::exports
