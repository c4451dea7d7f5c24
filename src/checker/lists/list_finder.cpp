#include "checker/lists/list_finder.hpp"

#include <utility>

#include "core/text.hpp"

namespace hanoi::checker {

std::optional<Referee::Claim> ListFinder::take(std::span<Phrase> ahead) {
    Phrase& phrase = ahead.front();
    const bool reworded = phrase.move && current_ && !current_->wordings.contains(phrase.wording);
    const bool layout = phrase.kind <= Phrase::Kind::closing || phrase.kind == Phrase::Kind::header;
    if (options_.strict && !notStrict_ && (!phrase.plain || reworded || (!phrase.move && !layout)))
        notStrict_ = problemAt(phrase.where, Fault::listNotStrict);
    if (!phrase.move || (reworded && !gap_.opens && current_->passesOver(ahead))) {
        takeOther(std::move(phrase));
        return std::nullopt;
    }
    const bool routine = current_ && !gap_.any() && !reworded;
    if (!current_ || (!options_.strict && current_->endsBefore(gap_, ahead)))
        startList(ahead);
    else
        bridge(ahead);
    Row& row = *phrase.move;
    if (const auto& before = current_->last.move;
        row.guessed && before && (!before->disc || *row.disc - 1 == before->step))
        row.step = std::exchange(row.disc, std::nullopt);
    gap_ = {};
    unclearRun_ = 0;
    if (current_->wordings.size() < 1024)
        current_->wordings.insert(phrase.wording);
    const auto claim = current_->add(row);
    current_->last = std::move(phrase);
    return routine ? claim : std::nullopt;
}

void ListFinder::takeOther(Phrase phrase) {
    using Kind = Phrase::Kind;
    codeLines_ += phrase.kind == Kind::code ? 1U : 0U;
    fenced_ = fenced_ || (phrase.tokens.size() < 2 && text::trim(phrase.where.text).starts_with("```"));
    if (phrase.unclear && ++unclearRun_ > unclearRows_) {
        unclear_ = phrase;
        unclearRows_ = unclearRun_;
    }
    if (current_ && !current_->closed) {
        current_->closed = phrase.kind == Kind::closing && current_->isBracketed();
        current_->abridged = current_->abridged || (phrase.kind == Kind::omission && !gap_.prose);
        doubt(current_->closed ? gap_.doubtAfter(current_->last, {phrase.where.line, true}) : nullptr);
    }
    if (current_ && phrase.words > 1 && phrase.where.line == current_->first.where.line && !phrase.heading &&
        !current_->before.lastSenses.none() &&
        !current_->isIntroducedAs(Sense::announcement, Sense::correction))
        current_->inSentence = true;
    gap_.add(std::move(phrase));
}

void ListFinder::startList(std::span<const Phrase> ahead) {
    const Phrase& first = ahead.front();
    auto list = std::make_unique<FoundList>(options_, std::max(first.move->shownDiscs, gap_.statedDiscs()));
    list->first = first;
    list->before = gap_;
    list->corrects =
        current_ && (gap_.senses.has(Sense::retraction) || list->isIntroducedAs(Sense::correction));
    list->anotherRun = current_ && current_->hasHeadingIn(gap_);
    if (current_ && current_->moves() == 1 && !current_->closed && !gap_.any())
        list->before.phrases = {current_->last}; // one move in another notation touches the list
    if (current_ && current_->isUniform() && current_->isWhole(1) && !current_->closed &&
        runLength(ahead) == 1 && (first.says(Sense::order) || first.words <= current_->last.words))
        doubt(&first); // it may be the last move as well as a remark
    endList();
    current_ = std::move(list);
    unclearRows_ = 0;
    // "3 2 1" before the first move may be the tower.
    const bool fromTower = positionAt(options_.outline.start.value_or(Peg::a), 1).towerPeg().has_value();
    if (fromTower && !first.journey && first.values == 3 && first.move->disc == 3 &&
        first.move->from == "2" && first.move->to == "1" && ahead.size() > 1 && ahead[1].move &&
        ahead[1].move->disc == 1)
        doubt(&first);
}

/// The list goes on across the gap, so whatever is in it must be harmless.
void ListFinder::bridge(std::span<const Phrase> ahead) {
    FoundList& list = *current_;
    const Phrase& next = ahead.front();
    doubt(gap_.doubtBetween(list.last, next, list.isIntroducedAs(Sense::discs, Sense::pile)));
    const auto& [lastStep, step] = std::pair(list.last.move->step, next.move->step);
    const bool counted = lastStep && step && list.last.wording == next.wording && list.first.move->step <= 1;
    const bool leaps =
        counted && (*step > *lastStep + 2 || (*step <= *lastStep && gap_.senses.has(Sense::correction)));
    const bool headAndTail = list.isIntroducedAs(Sense::head) && gap_.lastSenses.has(Sense::tail) &&
                             list.interruptions == 0 && runLength(ahead) > 1 &&
                             !list.isWhole(runLength(ahead));
    if (leaps || headAndTail)
        list.spoil(problemAt(next.where, Fault::listInPieces));
    list.interruptions += gap_.prose ? 1U : 0U;
    if (const std::uint64_t lines = next.where.line - list.lastLine(); lines > 0)
        list.stride = list.stride == 0 ? lines : std::min(list.stride, lines);
    else if (next.words + list.last.words == 0 && next.values != list.last.values && next.repeats < 3)
        doubt(&next); // a value has gone astray on the line
    list.closed = false;
    for (const std::uint64_t line : gap_.lines)
        if (line > list.lastLine() && line < next.where.line &&
            list.skippedLines.size() < limits::skippedLines)
            list.skippedLines.push_back(line);
}

void ListFinder::doubt(const Phrase* phrase) {
    if (phrase != nullptr)
        current_->spoil(problemAt(phrase->where));
}

void ListFinder::endList() {
    if (!current_)
        return;
    FoundList& list = *current_;
    const Edge edge{std::max<std::uint64_t>(list.stride, list.isUniform() ? 1 : 2),
                    list.moves() > 2 && list.isWhole(1)};
    const Phrase* before = list.before.doubtBefore(list.first, edge);
    doubt(before != nullptr && (!chosen_ || before->where.line + std::max<std::uint64_t>(list.stride, 1) >=
                                                list.first.where.line)
              ? before
              : nullptr);
    doubt(list.closed ? nullptr : gap_.doubtAfter(list.last, edge));
    earlierMoves_ = moves();
    lists_ += list.moves() > 2 || list.anotherRun || lists_ == 0 ? 1U : 0U;
    if (chosen_ && list.isPieceOf(*chosen_))
        chosen_->spoil(problemAt(list.first.where, Fault::listInPieces));
    else if (!chosen_ || list.supersedes(*chosen_, options_))
        chosen_ = std::move(current_);
    current_.reset();
}

FoundList* ListFinder::runningList() {
    return current_ && !current_->closed && !gap_.any() && current_->referee() != nullptr ? current_.get()
                                                                                          : nullptr;
}

Result<FoundList*> ListFinder::finish(bool midLine) {
    const FoundList* beforeCode = gap_.code ? current_.get() : nullptr;
    if (current_ && !current_->closed) {
        const bool cut = gap_.phrases.size() == 1 && gap_.phrases[0].where.line <= current_->lastLine() + 2 &&
                         (midLine || current_->isBracketed()) && isCutShort(gap_.phrases[0], current_->last);
        current_->truncated = cut || (current_->isBracketed() && gap_.phrases.empty());
        gap_.phrases.resize(cut ? 0 : gap_.phrases.size());
    }
    endList();
    if (notStrict_ && chosen_)
        return tl::unexpected(*notStrict_);
    const std::uint64_t moves = chosen_ ? chosen_->moves() : 0;
    const bool inCode =
        moves < 3 || chosen_->last.heading || (chosen_->before.code && beforeCode == chosen_.get());
    if (codeLines_ >= 2 && inCode && (!chosen_ || !fenced_))
        return fail(Fault::listSourceCode);
    // A list that cannot be read is not made good by a stray move or an earlier draft.
    if (unclear_ && (!chosen_ || (moves == 1 && chosen_->last.words > 3) ||
                     (unclearRows_ >= std::max<std::uint64_t>(moves, 3) &&
                      (moves < 3 || unclear_->tuple || unclear_->inTable))))
        return tl::unexpected(*unclear_->unclear);
    if (!chosen_)
        return fail(Fault::listNoMoves);
    return chosen_.get();
}

} // namespace hanoi::checker
