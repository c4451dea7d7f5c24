#include <utility>

#include "checker/infer/peg_names.hpp"
#include "checker/lists/list_finder.hpp"

namespace hanoi::checker {

namespace {

constexpr std::size_t phrasesAhead = 256;

bool leavesAlike(const Row& one, const Row& other) {
    const auto sideOf = [](Size size) { return size <=> Size::medium; };
    return one.from == other.from && (!one.disc || !other.disc || one.disc == other.disc) &&
           (one.size == Size::none || other.size == Size::none || sideOf(one.size) == sideOf(other.size));
}

bool quotes(std::span<const Row> part, const FoundList& list) {
    const auto isAlike = [](const Row& one, const Row& other) {
        return leavesAlike(one, other) && one.to == other.to;
    };
    return !std::ranges::search(list.firstRows(), part, isAlike).empty();
}

bool solves(const FoundList& list, std::size_t discs) {
    return list.isWhole() && std::cmp_equal(std::bit_width(list.moves()), discs);
}

/// The phrases from the next move that passes the test, after the first phrase.
std::span<const Phrase> fromNextMove(std::span<const Phrase> ahead, auto test) {
    for (std::size_t i = 1; i < std::min(ahead.size(), phrasesAhead); ++i)
        if (ahead[i].move && test(ahead[i]))
            return ahead.subspan(i);
    return {};
}

const Phrase* nextMove(std::span<const Phrase> ahead) {
    return fromNextMove(ahead, [](const Phrase&) { return true; }).data();
}

/// A tower's first two moves leave one peg, and the first is of the smallest disc.
bool looksLikeOpening(std::span<const Phrase> ahead) {
    const Row& row = *ahead.front().move;
    const Phrase* next = nextMove(ahead);
    return next != nullptr && next->move->from == row.from && row.disc.value_or(1) <= 1 &&
           next->move->disc.value_or(2) <= 2 && row.size < Size::medium;
}

/// Where a list that has no brackets or step numbers to show its end meets a gap or other words.
struct Break {
    const FoundList& list;
    const Gap& gap;
    std::span<const Phrase> ahead;
    bool goesOn;
    const Phrase& next = ahead.front();
    std::size_t run = runLength(ahead);
    bool reworded = !list.wordings.contains(next.wording);
    bool isSetOff = gap.blank && next.where.line > list.lastLine() + list.stride;
    bool opening = looksLikeOpening(ahead);

    /// One or two moves in words of their own came before moves that plainly begin a list.
    [[nodiscard]] bool endsPreamble() const {
        const bool ordered = list.last.says(Sense::order) || list.last.namesDisc();
        return (list.moves() <= 2 || 2 * list.interruptions + 1 >= list.moves()) && reworded &&
               next.repeats > 1 && (gap.any() || !ordered) &&
               (next.move->step == 1 ||
                (opening && run > 2 && (list.moves() <= 2 || nextMove(ahead)->wording == next.wording)));
    }

    /// A few moves stand apart from a list that is worded alike, and quote it or are in other words.
    [[nodiscard]] bool beginsRemark() const {
        const bool whole = list.isWhole();
        const bool apart = gap.prose || isSetOff || (whole && next.words > list.last.words + 3);
        if (!list.isUniform() || !apart)
            return false;
        const bool looksBack =
            whole && gap.prose && list.moves() > 3 && 4 * list.interruptions <= list.moves();
        // A whole tower could only go on with a new disc.
        if (looksBack &&
            (run == 1 ||
             (next.move->disc && !goesOn && solves(list, list.discs()) && 2 * run < list.moves())) &&
            quotes({&*next.move, 1}, list) && ((next.move->disc && !goesOn) || nextMove(ahead) == nullptr))
            return true;
        if (!reworded)
            return false;
        if (const auto rest =
                fromNextMove(ahead, [&](const Phrase& one) { return list.wordings.contains(one.wording); });
            !rest.empty())
            return whole && looksLikeOpening(rest) && leavesAlike(*rest[0].move, *list.first.move);
        if (whole)
            return next.move->disc ? quotes({&*next.move, 1}, list) : !list.isWhole(run);
        return !gap.senses.has(Sense::goingOn) && !next.says(Sense::goingOn) && run <= 2;
    }

    [[nodiscard]] bool opensAgain() const {
        const bool again = leavesAlike(*next.move, *list.first.move);
        const bool cued = gap.senses.has(Sense::retraction, Sense::correction) ||
                          gap.lastSenses.has(Sense::review, Sense::announcement);
        const bool wholeRun = run > 1 && std::has_single_bit(run + 1);
        const bool fresh = list.interruptions == 0 && !goesOn && gap.prose;
        if (again && ((cued && (opening || (run > 1 && !goesOn))) ||
                      (solves(list, list.statedDiscs()) && gap.statedDiscs() > 0)))
            return true;
        if (!again || !opening)
            return opening && fresh && list.isWhole() && wholeRun && list.hasHeadingIn(gap);
        if (list.abridged ||
            (list.isWhole() && (list.moves() > 1 ? gap.prose || isSetOff : gap.prose && wholeRun)))
            return true;
        const bool repeats = next.move->disc && next.move->to == list.first.move->to && list.moves() > 1;
        return fresh && run > 1 && !list.isWhole(run) &&
               ((run >= list.moves() && (wholeRun || repeats)) || list.hasHeadingIn(gap));
    }
};

/// Whether it is plainly a run for another size, start or goal than the options give.
bool isForAnotherTask(const FoundList& list, const FoundList& other, const CheckOptions& options) {
    const PuzzleOutline& outline = options.outline;
    const std::size_t discs = list.discs();
    const bool runs = list.anotherRun || other.anotherRun;
    if (outline.discs && discs != outline.discs &&
        (list.statedDiscs() == discs || (!list.corrects && (runs || solves(list, discs)))))
        return true;
    if (!runs || list.corrects || other.corrects)
        return false;
    const PegNames names = pegNamesIn(list.firstRows(), options).value_or(PegNames());
    const auto isElsewhere = [&](const Place& place, const std::string& name) {
        const auto peg = positionAt(place, 1).towerPeg();
        return peg && indexOf(*peg) < names.size() && fold(names[indexOf(*peg)]) != name;
    };
    return (outline.start && isElsewhere(*outline.start, list.first.move->from)) ||
           (outline.goals.size() == 1 && isElsewhere(outline.goals[0], list.last.move->to));
}

/// Whether a list that is no longer than an earlier one takes its place, and does not only look back at it.
bool replaces(const FoundList& later, const FoundList& earlier, bool substantial) {
    const bool shorter = later.moves() < earlier.moves();
    const bool announced = later.isIntroducedAs(Sense::announcement, Sense::correction);
    const bool looser = earlier.isBracketed() && !later.isBracketed();
    if ((later.isIntroducedAs(Sense::review) && (!announced || shorter || looser)) ||
        (later.inSentence && shorter))
        return false;
    const bool rerun = later.statedDiscs() == later.discs() ||
                       ((later.anotherRun || !later.before.prose) && later.isWhole() &&
                        (later.moves() > 3 || !later.isBracketed()) &&
                        (later.moves() > 1 || leavesAlike(*later.first.move, *earlier.first.move)));
    if ((later.corrects && substantial) || (later.isBracketed() && !earlier.isBracketed()) ||
        (later.truncated ? announced : rerun && later.wordings == earlier.wordings))
        return true;
    if (!shorter)
        return later.moves() > 1 || later.last.words <= earlier.last.words + 2;
    const bool setOutAlike = later.last.notation() == earlier.last.notation() && later.isUniform();
    return substantial && !quotes(later.firstRows(), earlier) && !later.isSpoiled() &&
           2 * later.interruptions < later.moves() &&
           (later.truncated || setOutAlike || 2 * later.moves() >= earlier.moves());
}

} // namespace

std::size_t runLength(std::span<const Phrase> ahead) {
    std::size_t moves = 0;
    for (const Phrase& phrase : ahead.first(std::min(ahead.size(), phrasesAhead))) {
        const bool between = phrase.kind != Phrase::Kind::text && phrase.kind != Phrase::Kind::closing;
        if (phrase.move ? phrase.notation() != ahead.front().notation() : !between && !phrase.echo)
            break;
        moves += phrase.move ? 1U : 0U;
    }
    return moves;
}

bool FoundList::hasHeadingIn(const Gap& gap) const {
    return std::ranges::any_of(gap.phrases, [&](const Phrase& phrase) {
        return !phrase.call && phrase.words > 0 &&
               std::ranges::count(before.phrases, phrase.wording, &Phrase::wording) > 0;
    });
}

bool FoundList::passesOver(std::span<const Phrase> ahead) const {
    if (closed || ahead.front().notation() == last.notation() || runLength(ahead) > 1)
        return false;
    const Phrase* next = nextMove(ahead);
    return moves() > 1 || (next != nullptr && next->notation() == last.notation());
}

bool FoundList::endsBefore(const Gap& gap, std::span<const Phrase> ahead) const {
    const Phrase& next = ahead.front();
    const bool again = leavesAlike(*next.move, *first.move);
    const bool retracts = gap.senses.has(Sense::retraction, Sense::correction);
    const bool goesOn = gap.lastSenses.has(Sense::goingOn) && !gap.lastSenses.has(Sense::review);
    if (next.notation() != last.notation())
        return true;
    if (closed) {
        const bool oneEach = skippedLines.empty() && !gap.blank && runLength(ahead) == 1 &&
                             moves() == next.where.line - first.where.line;
        return !oneEach && (!goesOn || retracts || !gap.opens || gap.senses.has(Sense::example) ||
                            (again && looksLikeOpening(ahead)));
    }
    const auto& [lastStep, step] = std::pair(last.move->step, next.move->step);
    if (!gap.opens && ((isBracketed() && !abridged && !retracts) || (lastStep && step == *lastStep + 1)))
        return false;
    if (gap.opens || gap.lastSenses.has(Sense::example) ||
        (gap.prose && isIntroducedAs(Sense::example) && !goesOn))
        return gap.prose || moves() > 1 || !isBracketed();
    if (step && step < lastStep && step == first.move->step && again &&
        (!goesOn || retracts || looksLikeOpening(ahead)) && (!gap.prose || retracts || runLength(ahead) > 1))
        return true;
    if (!gap.any() && wordings.contains(next.wording))
        return false;
    const Break met{*this, gap, ahead, goesOn};
    return met.endsPreamble() || met.beginsRemark() || (gap.any() && met.opensAgain());
}

bool FoundList::supersedes(const FoundList& earlier, const CheckOptions& options) const {
    const bool substantial = moves() > 2 || isBracketed() || truncated || moves() >= earlier.moves();
    if (const bool off = isForAnotherTask(*this, earlier, options);
        off != isForAnotherTask(earlier, *this, options) &&
        (off ? earlier.moves() > 2 || anotherRun : substantial))
        return !off;
    if (abridged && !earlier.abridged && earlier.moves() > 2)
        return corrects && truncated;
    if (isIntroducedAs(Sense::example))
        return moves() > earlier.moves() && !earlier.isBracketed();
    const bool givesWay = earlier.isIntroducedAs(Sense::example) || earlier.abridged;
    return moves() > earlier.moves() || (givesWay ? substantial : replaces(*this, earlier, substantial));
}

bool FoundList::isPieceOf(const FoundList& earlier) const {
    const bool standsAlone = corrects || anotherRun || statedDiscs() > 0 ||
                             isIntroducedAs(Sense::example, Sense::review) ||
                             earlier.isIntroducedAs(Sense::example) || earlier.inSentence;
    if (standsAlone || moves() < 2 || !earlier.isUniform() || leavesAlike(*first.move, *earlier.first.move))
        return false;
    const bool touches = first.where.line <= earlier.lastLine() + 1 && !earlier.closed;
    return touches || (last.notation() == earlier.last.notation() && isUniform() && !isWhole() &&
                       !inSentence && (!earlier.isWhole() || moves() > earlier.moves()));
}

} // namespace hanoi::checker
