#include "formats/openable.hpp"

#include <utility>

#include "checker/checker.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "formats/saved_game.hpp"
#include "notation/puzzles.hpp"

namespace hanoi {

namespace {

/// A saved game shows what it is within this many bytes.
constexpr std::size_t tellingBytes = std::size_t{1} << 20;

/// Adds to `bytes` until they are more than `most`. True if the source ended first.
Result<bool> readPast(const ByteSource& source, std::size_t most, std::string& bytes) {
    while (bytes.size() <= most) {
        HANOI_TRY(more, source());
        if (more.empty())
            return true;
        bytes += more;
    }
    return false;
}

bool isMeantAsSavedGame(std::string_view start) {
    return start.starts_with('{') && (start.find(R"("hanoi-game")") != std::string_view::npos ||
                                      start.find(R"("checksum")") != std::string_view::npos);
}

/// One word with a slash.
bool isMeantAsCode(std::string_view start) {
    return start.find('/') != std::string_view::npos &&
           start.find_first_of(" \t\n") == std::string_view::npos;
}

Result<Openable> ifReviewable(Judgement list) {
    const auto setup = Setup::freePlay(list.replay.puzzle);
    if (!setup && setup.error().fault != Fault::alreadySolved)
        return tl::unexpected(setup.error());
    return list;
}

} // namespace

ByteSource bytesOf(std::string_view bytes) {
    return [bytes]() mutable -> Result<std::string_view> {
        const std::string_view next = bytes.substr(0, tellingBytes);
        bytes.remove_prefix(next.size());
        return next;
    };
}

Result<Judgement> checkStream(const ByteSource& source, CheckOptions options, const ListProgress& progress) {
    Checker checker(std::move(options));
    for (bool wanted = true; wanted;) {
        if (progress.search.port.stopped())
            return fail(Fault::cancelled);
        if (progress.onRead)
            progress.onRead(checker.movesRead());
        HANOI_TRY(bytes, source());
        wanted = !bytes.empty() && checker.feed(bytes);
    }
    return checker.finish(progress.search);
}

Result<Openable> readOpenable(const ByteSource& source, CheckOptions options, const ListProgress& progress) {
    std::string bytes;
    HANOI_TRY(ended, readPast(source, tellingBytes, bytes));
    const std::string decoded = text::decodeFile(std::string_view(bytes).substr(0, tellingBytes));
    const std::string_view start = text::trim(decoded);
    if (ended && isMeantAsCode(start) && !isMeantAsSavedGame(start))
        return parseCode(start).and_then(Setup::freePlay);
    if (isMeantAsSavedGame(start)) {
        HANOI_TRY(whole, ended ? true : readPast(source, limits::documentBytes, bytes));
        if (!whole)
            return fail(Fault::fileTooLarge, {{"most", limits::documentBytes}});
        return parseSavedGame(text::decodeFile(bytes));
    }
    // A terminal must not be read again after its end.
    const ByteSource again = [&, taken = std::string_view(bytes)]() mutable -> Result<std::string_view> {
        if (taken.empty() && !ended)
            return source();
        return std::exchange(taken, {});
    };
    return checkStream(again, std::move(options), progress).and_then(ifReviewable);
}

Replay replayOf(const Judgement& list) {
    Replay replay = list.replay;
    replay.goesOn = list.legalMoves > replay.moves.size();
    if (replay.goesOn)
        replay.mistake.reset();
    return replay;
}

} // namespace hanoi
