#include "checker/lists/list_finder.hpp"

#include <bit>
#include <utility>

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

/// "3 2 1" before the first move may be the tower.
bool mayBeTower(std::span<const Phrase> ahead, const PuzzleOutline& outline) {
    const Phrase& phrase = ahead.front();
    const Row& row = *phrase.move;
    const bool fromTower = !outline.start || positionAt(*outline.start, 1).towerPeg();
    return fromTower && !phrase.journey && phrase.values == 3 && row.disc == 3 && row.from == "2" &&
           row.to == "1" && ahead.size() > 1 && ahead[1].move && ahead[1].move->disc == 1;
}

} // namespace

std::optional<Referee::Claim> ListFinder::take(std::span<Phrase> ahead) {
    Phrase& phrase = ahead.front();
    const bool reworded = phrase.move && current_ && !current_->wordings.contains(phrase.wording);
    if (options_.strict && !notStrict_ &&
        (!phrase.plain || reworded ||
         (!phrase.move && phrase.kind > Phrase::Kind::closing && phrase.kind != Phrase::Kind::header)))
        notStrict_ = problemAt(phrase.where, Fault::listNotStrict);
    if (!phrase.move || (reworded && !gap_.opens && isStray(*current_, ahead))) {
        takeOther(std::move(phrase));
        return std::nullopt;
    }
    const bool routine = current_ && !gap_.any() && !reworded;
    if (!current_ || (!options_.strict && startsAnew(*current_, gap_, ahead))) {
        startList(phrase, phrase.repeats < 3);
        if (mayBeTower(ahead, options_.outline))
            current_->moves.spoil(problemAt(phrase.where, Fault::listBadLine));
    } else {
        bridge(phrase, gap_.prose ? runLength(ahead) : 0);
    }
    Row& row = *phrase.move;
    if (const auto& before = current_->last.move; row.guessed && before && (before->step || !before->disc) &&
                                                  (!before->disc || row.disc == *before->step + 1))
        row.step = std::exchange(row.disc, std::nullopt);
    if (gap_.any())
        gap_ = {};
    unclearRun_ = 0;
    if (current_->wordings.size() < 1024)
        current_->wordings.insert(phrase.wording);
    const auto claim = current_->moves.add(row);
    current_->last = std::move(phrase);
    return routine ? claim : std::nullopt;
}

void ListFinder::takeOther(Phrase phrase) {
    using Kind = Phrase::Kind;
    codeLines_ += phrase.kind == Kind::code ? 1U : 0U;
    fenced_ = fenced_ || (phrase.tokens.size() < 2 && text::trim(phrase.where.text).starts_with("```"));
    if (phrase.unclear && ++unclearRun_ > unclearRows_) {
        unclear_ = phrase.unclear;
        unclearRows_ = unclearRun_;
        unclearIsTerse_ = phrase.tuple || phrase.inTable;
    }
    if (current_ && !current_->closed) {
        current_->closed = phrase.kind == Kind::closing && current_->bracketed;
        current_->abridged = current_->abridged || (phrase.kind == Kind::omission && !gap_.prose);
        if (current_->closed)
            if (const Phrase* doubt = gap_.doubtAfter(current_->last, true))
                current_->moves.spoil(problemAt(doubt->where, Fault::listBadLine));
    }
    if (current_ && phrase.words > 1 && phrase.where.line == current_->moves.lastLine() && !phrase.heading &&
        current_->first().where.line == phrase.where.line && !current_->introduction.none())
        current_->inSentence =
            current_->inSentence || !current_->introduction.has(Sense::announcement, Sense::correction);
    gap_.add(std::move(phrase));
}

void ListFinder::startList(const Phrase& first, bool loose) {
    auto list = std::make_unique<FoundList>(
        FoundList{.moves = {options_, std::max(shownDiscs_, gap_.statedDiscs())},
                  .introduction = gap_.lastSenses,
                  .corrects = current_ &&
                              (gap_.senses.has(Sense::retraction) || gap_.lastSenses.has(Sense::correction)),
                  .anotherRun = current_ && repeatsHeading(*current_, gap_),
                  .afterCode = gap_.code,
                  .bracketed = gap_.opens});
    for (const Phrase& phrase : gap_.phrases)
        list->heading.insert(phrase.wording);
    const Phrase* doubt = gap_.doubtBefore(first, loose);
    Gap lone; // one move in another notation, right before the list
    if (current_ && current_->moves.moves() == 1 && !current_->closed && !gap_.any()) {
        lone.add(current_->last);
        doubt = lone.doubtBefore(first, false);
    }
    if (doubt != nullptr && (!current_ || doubt->where.line + 1 >= first.where.line))
        list->moves.spoil(problemAt(doubt->where, Fault::listBadLine));
    if (shownDiscs_ > 0 && !gap_.phrases.empty() && gap_.phrases.back().kind == Phrase::Kind::omission)
        list->moves.spoil(problemAt(gap_.phrases.back().where, Fault::listPositionsOnly));
    endList();
    current_ = std::move(list);
    unclearRows_ = 0;
}

/// The list goes on across the gap, so whatever is in it must be harmless.
void ListFinder::bridge(const Phrase& next, std::size_t run) {
    FoundList& list = *current_;
    if (const Phrase* doubt =
            gap_.doubtBetween(list.last, next, list.introduction.has(Sense::discs, Sense::pile)))
        list.moves.spoil(problemAt(doubt->where, Fault::listBadLine));
    const auto& [lastStep, step] = std::pair(list.last.move->step, next.move->step);
    const bool counted = lastStep && step && list.last.wording == next.wording && list.first().step <= 1;
    const bool leaps =
        counted && (*step > *lastStep + 2 || (*step <= *lastStep && gap_.senses.has(Sense::correction)));
    const bool headAndTail = list.introduction.has(Sense::head) && gap_.lastSenses.has(Sense::tail) &&
                             list.interruptions == 0 && run > 1 &&
                             !std::has_single_bit(list.moves.moves() + run + 1);
    if (leaps || headAndTail)
        list.moves.spoil(problemAt(next.where, Fault::listInPieces));
    list.interruptions += gap_.prose ? 1U : 0U;
    list.spaced = list.spaced || (gap_.blank && !gap_.prose);
    list.closed = false;
    for (const std::uint64_t line : gap_.lines)
        if (line > list.moves.lastLine() && line < next.where.line &&
            list.skippedLines.size() < limits::skippedLines)
            list.skippedLines.push_back(line);
}

void ListFinder::endList() {
    if (!current_)
        return;
    FoundList& list = *current_;
    const bool loose = list.spaced || !list.isUniform();
    if (const Phrase* doubt = list.closed ? nullptr : gap_.doubtAfter(list.last, loose))
        list.moves.spoil(problemAt(doubt->where, Fault::listBadLine));
    if (shownDiscs_ > 0 && list.abridged && !gap_.phrases.empty())
        list.moves.spoil(problemAt(gap_.phrases.front().where, Fault::listPositionsOnly));
    earlierMoves_ = moves();
    lists_ += list.moves.moves() > 2 || list.anotherRun || lists_ == 0 ? 1U : 0U;
    if (chosen_ && isPieceOf(list, *chosen_))
        chosen_->moves.spoil(problemAt(list.first().where, Fault::listInPieces));
    else if (!chosen_ || supersedes(list, *chosen_, options_))
        chosen_ = std::move(current_);
    current_.reset();
}

FoundList* ListFinder::runningList() {
    const bool running = current_ && !current_->closed && !gap_.any() && current_->moves.referee() != nullptr;
    return running ? current_.get() : nullptr;
}

Result<FoundList*> ListFinder::finish(bool midLine) {
    const bool codeFollows = gap_.code;
    if (current_ && !current_->closed) {
        const bool cut = gap_.phrases.size() == 1 &&
                         gap_.phrases[0].where.line <= current_->moves.lastLine() + 2 &&
                         (midLine || current_->bracketed) && isCutShort(gap_.phrases[0], current_->last);
        current_->truncated = cut || (current_->bracketed && gap_.phrases.empty());
        if (cut)
            gap_ = {};
    }
    const bool atEnd = current_ != nullptr;
    const FoundList* last = current_.get();
    endList();
    if (notStrict_ && chosen_)
        return tl::unexpected(*notStrict_);
    const std::uint64_t moves = chosen_ ? chosen_->moves.moves() : 0;
    const bool inCode = chosen_ && (moves < 3 || chosen_->last.heading ||
                                    (chosen_->afterCode && codeFollows && atEnd && last == chosen_.get()));
    if (codeLines_ >= 2 && (!chosen_ || (inCode && !fenced_)))
        return fail(Fault::listSourceCode);
    // A list that cannot be read is not made good by a stray move or an earlier draft.
    if (unclear_ &&
        (!chosen_ || (unclearRows_ >= std::max<std::uint64_t>(moves, 3) && (moves < 3 || unclearIsTerse_))))
        return tl::unexpected(*unclear_);
    if (!chosen_)
        return fail(Fault::listNoMoves);
    return chosen_.get();
}

} // namespace hanoi::checker
