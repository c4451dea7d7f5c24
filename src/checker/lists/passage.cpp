#include "checker/lists/passage.hpp"

#include <utility>

#include "checker/infer/peg_words.hpp"
#include "core/text.hpp"

namespace hanoi::checker {

Passage::Passage(const CheckOptions& options, std::uint64_t firstLine, std::size_t& idle)
    : options_(options), idle_(idle), lines_(firstLine, [this](Line line) { take(std::move(line)); }),
      scanner_(options, held_), shapes_(options), positions_(options), finder_(options) {}

void Passage::feed(std::string_view text) {
    while (!text.empty() && idle_ <= limits::bytesWithoutMove) {
        // In a list that is all one line, each move's brackets do for a line.
        FoundList* list = held_.empty() ? finder_.runningList() : nullptr;
        const bool inParts = list != nullptr && lines_.isInLongLine() && list->last.tuple;
        const char end = inParts ? list->last.tokens.back().text.front() : '\n';
        const bool atStart = list != nullptr && lines_.holdsNothing() && !scanner_.carries() &&
                             inParts == lines_.isInLongLine();
        if (atStart && rememberedList_ == list->first().where.line)
            playKnown(text, end, *list);
        const std::string_view before = text;
        lastClaim_.reset();
        if (inParts)
            lines_.takePart(text, end);
        else
            lines_.takeLine(text);
        const std::string_view taken = before.substr(0, before.size() - text.size());
        if (atStart && lastClaim_ && lines_.holdsNothing() && !scanner_.carries() && taken.ends_with(end))
            remember(taken, *lastClaim_);
    }
}

void Passage::playKnown(std::string_view& text, char end, FoundList& list) {
    const std::uint64_t played = memory_->replay(text, end, *list.moves.referee());
    if (played == 0)
        return;
    lines_.countLines(end == '\n' ? played : 0);
    list.moves.countPlayed(played, lines_.lineNumber() - (end == '\n' ? 1 : 0));
    list.last.where.line = list.moves.lastLine();
    list.last.move->step.reset();
}

void Passage::remember(std::string_view line, Referee::Claim claim) {
    const FoundList* list = finder_.runningList();
    if (list == nullptr)
        return;
    if (std::exchange(rememberedList_, list->first().where.line) != list->first().where.line) {
        const auto digits = std::min(line.find_first_of("0123456789"), line.size());
        const auto& step = list->last.move->step;
        const bool counted = step && line.substr(digits).starts_with(std::to_string(*step)) &&
                             line.find('\x1b') == std::string_view::npos;
        memory_.emplace(counted ? std::optional<std::string>(text::trim(line.substr(0, digits)))
                                : std::nullopt);
    }
    memory_->remember(line, claim);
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
    if (before == 0)
        passOnRoutine();
    for (const Phrase& phrase : std::span(held_).subspan(before))
        heldTokens_ += phrase.tokens.size();
    if (held_.size() >= mostPhrases || heldTokens_ >= mostTokens)
        readHeld(false);
}

/// Moves that are worded as those of a running list need not be held.
void Passage::passOnRoutine() {
    std::size_t taken = 0;
    for (; taken < held_.size(); ++taken) {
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
}

void Passage::readHeld(bool atEnd) {
    transposeTables(held_);
    if (scanner_.lexicon().names.empty() && options_.pegNames.empty() && finder_.moves() == 0)
        discoverNames(held_, scanner_.lexicon());
    const bool anyMoves = shapes_.read(held_);
    if (!anyMoves && (finder_.moves() == 0 || positions_.discs() > 0)) {
        positions_.read(held_);
        finder_.showDiscs(positions_.discs());
    } else if (finder_.moves() == 0) {
        finder_.showDiscs(0);
    }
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
    if (scanner_.carries())
        take({lines_.lineNumber()});
    readHeld(true);
    list_ = finder_.finish(midLine);
    if (list_ && cutOff && !(*list_)->closed && (*list_)->moves.lastLine() + 1 >= lines_.lineNumber())
        (*list_)->truncated = true;
}

Result<Judgement> Passage::judge(const SearchOptions& search) {
    if (game_.isFound() && (!list_ || (*list_)->moves.moves() < 3))
        return game_.judge(options_, search);
    if (!list_)
        return list_.error().fault == Fault::listNoMoves ? judgeNoMoves(search)
                                                         : tl::unexpected(list_.error());
    FoundList& list = **list_;
    HANOI_TRY(judged, list.moves.judge(search));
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
        const Fault fault = positions_.discs() > 0 ? Fault::listPositionsOnly : Fault::listNoMoves;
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
