#include "storage/list_files.hpp"

#include <algorithm>
#include <filesystem>

#include "checker/checker.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "storage/saved_file.hpp"

namespace hanoi {

namespace {

/// A saved game shows what it is within this many bytes.
constexpr std::size_t tellingBytes = std::size_t{1} << 20;

/// `above` has the folders on the way here, so that a link back to one of them is not followed.
void collectFiles(const std::filesystem::path& folder, std::vector<std::filesystem::path> above,
                  std::vector<Result<std::string>>& files) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (std::ranges::any_of(above,
                            [&](const fs::path& other) { return fs::equivalent(folder, other, error); }))
        return;
    above.push_back(folder);

    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error))
        if (!entry->path().filename().native().starts_with('.'))
            entries.push_back(entry->path());
    if (error)
        files.emplace_back(failOn(folder.native(), Fault::cannotRead, error));
    std::ranges::sort(entries);
    for (const fs::path& entry : entries) {
        const fs::file_status status = fs::status(entry, error);
        if (fs::is_directory(status))
            collectFiles(entry, above, files);
        else if (!fs::is_other(status)) // a pipe or a device might never answer
            files.emplace_back(entry.native());
    }
}

/// `start` was taken from the file already. A terminal must not be read again after its end.
Result<Judgement> checkRest(std::string_view start, File* file, CheckOptions options,
                            const ListProgress& progress) {
    Checker checker(std::move(options));
    for (bool wanted = (start.empty() || checker.feed(start)) && file != nullptr; wanted;) {
        if (progress.search.port.stopped())
            return fail(Fault::cancelled);
        if (progress.onRead)
            progress.onRead(checker.movesRead());
        HANOI_TRY(bytes, file->readSome());
        wanted = !bytes.empty() && checker.feed(bytes);
    }
    return checker.finish(progress.search);
}

bool isMeantAsSavedGame(std::string_view bytes) {
    const std::string start = text::decodeFile(bytes.substr(0, tellingBytes));
    return text::trim(start).starts_with('{') && (start.find(R"("hanoi-game")") != std::string::npos ||
                                                  start.find(R"("checksum")") != std::string::npos);
}

Result<GameOrList> savedGameIn(std::string_view bytes) {
    if (bytes.size() > limits::documentBytes)
        return fail(Fault::fileTooLarge, {{"most", limits::documentBytes}});
    return parseSavedGame(text::decodeFile(bytes));
}

Result<GameOrList> ifReviewable(Judgement list) {
    const auto setup = Setup::freePlay(list.replay.puzzle);
    if (!setup && setup.error().fault != Fault::alreadySolved)
        return tl::unexpected(setup.error());
    return list;
}

} // namespace

std::vector<Result<std::string>> filesIn(const std::string& folder) {
    std::vector<Result<std::string>> files;
    collectFiles(folder, {}, files);
    return files;
}

Result<Judgement> checkFile(File& file, CheckOptions options, const ListProgress& progress) {
    return checkRest({}, &file, std::move(options), progress);
}

Result<GameOrList> readGameOrList(File& file, CheckOptions options, const ListProgress& progress) {
    std::string bytes;
    HANOI_TRY(ended, file.readPast(tellingBytes, bytes));
    if (!isMeantAsSavedGame(bytes))
        return checkRest(bytes, ended ? nullptr : &file, std::move(options), progress).and_then(ifReviewable);
    if (!ended) {
        HANOI_CHECK(file.readPast(limits::documentBytes, bytes));
    }
    return savedGameIn(bytes);
}

Result<GameOrList> parseGameOrList(std::string_view bytes, SearchOptions search) {
    if (isMeantAsSavedGame(bytes))
        return savedGameIn(bytes);
    return checkRest(bytes, nullptr, {}, {.search = std::move(search)}).and_then(ifReviewable);
}

Replay replayOf(const Judgement& list) {
    Replay replay = list.replay;
    replay.goesOn = list.legalMoves > replay.moves.size();
    if (replay.goesOn)
        replay.mistake.reset();
    return replay;
}

} // namespace hanoi
