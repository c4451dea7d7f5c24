#include "checker/lists/passage.hpp"

#include <utility>

#include "checker/infer/peg_names.hpp"
#include "core/text.hpp"

namespace hanoi::checker {

Passage::Passage(const CheckOptions& options, std::uint64_t firstLine, std::size_t& idle)
    : options_(options), idle_(idle), lines_(firstLine, [this](Line line) { take(std::move(line)); }),
      lexicon_(lexiconFor(options)) {}

void Passage::feed(std::string_view text) {
    while (!text.empty() && idle_ <= limits::bytesWithoutMove) {
        // In a list that is all one line, each move's brackets do for a line.
        FoundList* list = held_.empty() ? finder_.runningList() : nullptr;
        const bool inParts = list != nullptr && lines_.isInLongLine() && list->last.tuple;
        const char end = inParts ? list->last.tokens.back().text.front() : '\n';
        const auto isAtStart = [&] {
            return lines_.holdsNothing() && !scanner_.carries() && inParts == lines_.isInLongLine();
        };
        const bool atStart = list != nullptr && isAtStart();
        if (const std::size_t played =
                atStart && list->memory ? list->memory->replay(text, end, *list->referee()) : 0) {
            lines_.countLines(inParts ? 0 : played);
            list->last.where.line = lines_.lineNumber() - (inParts ? 0 : 1);
            list->last.move->step.reset();
            list->countPlayed(played, list->last.where.line);
        }
        const std::string_view before = text;
        lastClaim_.reset();
        lines_.take(text, end);
        const std::string_view line = before.substr(0, before.size() - text.size());
        if (!atStart || !lastClaim_ || !isAtStart() || !line.ends_with(end))
            continue;
        if (!list->memory)
            list->memory.emplace(line, list->last.move->step);
        list->memory->remember(line, *lastClaim_);
    }
}

void Passage::take(Line line) {
    constexpr std::size_t workOfLine = 32;
    constexpr std::size_t mostPhrases = 2048;
    constexpr std::size_t mostTokens = 32 * mostPhrases;
    idle_ += line.text.size() + workOfLine;
    blank_ = blank_ && text::trim(line.text).empty();
    if (game_.take(line))
        return;
    const std::size_t before = held_.size();
    scanner_.scan(std::move(line));
    // Moves that are worded as those of a running list need not be held.
    std::size_t taken = 0;
    for (; before == 0 && taken < held_.size(); ++taken) {
        const FoundList* list = finder_.runningList();
        held_[taken].repeats = Shapes::settlingRows;
        if (list == nullptr || !list->wordings.contains(held_[taken].wording) ||
            !shapes_.readSettled(held_[taken]))
            break;
        const auto claim = finder_.take(std::span(held_).subspan(taken, 1));
        lastClaim_ = held_.size() == 1 ? claim : std::nullopt;
        idle_ = 0;
    }
    held_.erase(held_.begin(), held_.begin() + static_cast<std::ptrdiff_t>(taken));
    for (const Phrase& phrase : std::span(held_).subspan(before))
        heldTokens_ += phrase.tokens.size();
    if (held_.size() >= mostPhrases || heldTokens_ >= mostTokens)
        readHeld(false);
}

void Passage::readHeld(bool atEnd) {
    transposeTables(held_);
    if (lexicon_.names.empty() && options_.pegNames.empty() && finder_.moves() == 0)
        discoverNames(held_, lexicon_);
    if (!shapes_.read(held_, options_) && (finder_.moves() == 0 || pictures_.any()))
        pictures_.read(held_);
    // The last phrases stay, since the rest of their kind may be yet to come.
    const bool settled = !held_.empty() && held_.back().move && held_.back().repeats >= Shapes::settlingRows;
    const std::size_t taken = atEnd || settled ? held_.size() : held_.size() - held_.size() / 4;
    const std::uint64_t movesBefore = finder_.moves();
    for (std::size_t i = 0; i < taken; ++i)
        finder_.take(std::span(held_).subspan(i));
    held_.erase(held_.begin(), held_.begin() + static_cast<std::ptrdiff_t>(taken));
    heldTokens_ = 0;
    idle_ = finder_.moves() > movesBefore ? 0 : idle_;
}

void Passage::finish(bool atEndOfText, bool cutOff) {
    const bool midLine = atEndOfText && lines_.isInLine();
    lines_.finish();
    readHeld(true);
    list_ = finder_.finish(midLine);
    if (list_ && cutOff && !(*list_)->closed && (*list_)->lastLine() + 1 >= lines_.lineNumber())
        (*list_)->truncated = true;
}

Result<Judgement> Passage::judge(const SearchOptions& search) {
    if (game_.isFound() && (!list_ || (*list_)->moves() < 3))
        return game_.judge(options_, search);
    if (!list_)
        return list_.error().fault == Fault::listNoMoves ? judgeNoMoves(search)
                                                         : tl::unexpected(list_.error());
    FoundList& list = **list_;
    if (list.first.kind == Phrase::Kind::board && pictures_.problem())
        return tl::unexpected(*pictures_.problem());
    HANOI_TRY(judged, list.judge(search));
    judged.reading.lists = finder_.lists();
    judged.reading.skippedLines = list.skippedLines;
    judged.truncated = list.truncated;
    return std::move(judged);
}

/// No moves are the solution where the start is a goal.
Result<Judgement> Passage::judgeNoMoves(const SearchOptions& search) const {
    PuzzleOutline outline = options_.outline;
    const Puzzle puzzle = outline.complete();
    const bool stated = outline.discs == 0U || (outline.start && !outline.goals.empty());
    if (!stated || !puzzle.isGoal(puzzle.start())) {
        const Fault fault = pictures_.any() ? Fault::listPositionsOnly : Fault::listNoMoves;
        return fail(blank_ ? Fault::listEmpty : fault);
    }
    outline.discs = puzzle.discs();
    HANOI_TRY(judged,
              Referee(outline, puzzle.rules(), Peg::a, 0).judge(puzzle.rules().pegCount(), options_, search));
    judged.inferred.discs = !options_.outline.discs;
    judged.reading.pegNames =
        options_.pegNames.empty() ? pegLetters(puzzle.rules().pegCount()) : options_.pegNames;
    return std::move(judged);
}

} // namespace hanoi::checker
