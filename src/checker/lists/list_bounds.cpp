#include "checker/lists/list_bounds.hpp"

#include <bit>
#include <utility>

namespace hanoi::checker {

namespace {

constexpr std::size_t phrasesAhead = 256;

bool isTowerLength(std::uint64_t moves) {
    return std::has_single_bit(moves + 1);
}

bool leavesAlike(const Row& one, const Row& other) {
    const auto differIn = [&](Sense size) { return one.size.has(size) != other.size.has(size); };
    const bool otherSize =
        !one.size.none() && !other.size.none() && (differIn(Sense::small) || differIn(Sense::large));
    return one.from == other.from && (!one.disc || !other.disc || one.disc == other.disc) && !otherSize;
}

bool isAlike(const Row& one, const Row& other) {
    return leavesAlike(one, other) && one.to == other.to;
}

bool hasTowerMoves(std::size_t discs, std::uint64_t moves) {
    return isTowerLength(moves) && std::cmp_equal(std::bit_width(moves), discs);
}

const Phrase* nextMove(std::span<const Phrase> ahead) {
    ahead = ahead.subspan(1, std::min(ahead.size() - 1, phrasesAhead));
    const auto next =
        std::ranges::find_if(ahead, [](const Phrase& phrase) { return phrase.move.has_value(); });
    return next == ahead.end() ? nullptr : &*next;
}

/// A tower's first two moves leave one peg, and the first is of the smallest disc.
bool looksLikeOpening(std::span<const Phrase> ahead) {
    const Row& row = *ahead.front().move;
    const Phrase* next = nextMove(ahead);
    return next != nullptr && next->move->from == row.from && row.disc.value_or(1) <= 1 &&
           !row.size.has(Sense::medium, Sense::large);
}

bool quotes(std::span<const Row> part, const FoundList& list) {
    return !std::ranges::search(list.moves.firstRows(), part, isAlike).empty();
}

/// After a list that is worded alike, a move in other words is a remark unless the list goes on after it.
bool isRemarkOn(const FoundList& list, const Gap& gap, std::span<const Phrase> ahead) {
    const Phrase& phrase = ahead.front();
    const bool tower = isTowerLength(list.moves.moves());
    const bool apart =
        gap.prose || (gap.blank && !list.spaced) || (tower && phrase.words > list.last.words + 3);
    if (!list.isUniform() || !apart || 4 * list.interruptions > list.moves.moves())
        return false;
    // A whole tower could only go on with a new disc.
    if (gap.prose && phrase.move->disc && list.moves.moves() > 3 &&
        hasTowerMoves(list.moves.discs(), list.moves.moves()) && !gap.senses.has(Sense::goingOn) &&
        quotes({&*phrase.move, 1}, list))
        return true;
    if (list.wordings.contains(phrase.wording) &&
        (runLength(ahead) > 1 || !gap.prose || !tower || list.moves.moves() <= 3 ||
         !quotes({&*phrase.move, 1}, list)))
        return false;
    for (std::size_t i = 1; i < std::min(ahead.size(), phrasesAhead); ++i)
        if (ahead[i].move && list.wordings.contains(ahead[i].wording))
            return tower && looksLikeOpening(ahead.subspan(i)) && leavesAlike(*ahead[i].move, list.first());
    const std::size_t run = runLength(ahead);
    if (tower)
        return phrase.move->disc || !phrase.size.none() ? quotes({&*phrase.move, 1}, list)
                                                        : !isTowerLength(list.moves.moves() + run);
    return !gap.senses.has(Sense::goingOn) && !phrase.senses.has(Sense::goingOn) && run <= 2;
}

/// One or two moves in words of their own, before moves that plainly begin a list.
bool isPreamble(const FoundList& list, const Gap& gap, std::span<const Phrase> ahead) {
    const Phrase& phrase = ahead.front();
    const bool ordered = list.last.senses.has(Sense::order, Sense::disc) || !list.last.size.none();
    const bool fewOrScattered = list.moves.moves() <= 2 || 2 * list.interruptions + 1 >= list.moves.moves();
    return fewOrScattered && !list.wordings.contains(phrase.wording) && phrase.repeats > 1 &&
           (gap.any() || !ordered) &&
           (phrase.move->step == 1 || (looksLikeOpening(ahead) && runLength(ahead) > 2));
}

bool opensAgain(const FoundList& list, const Gap& gap, std::span<const Phrase> ahead, bool goesOn) {
    const Row& row = *ahead.front().move;
    const std::uint64_t moves = list.moves.moves();
    const std::size_t run = runLength(ahead);
    const bool again = leavesAlike(row, list.first());
    const bool opening = looksLikeOpening(ahead);
    const bool undisturbed = list.interruptions == 0;
    if (gap.senses.has(Sense::retraction, Sense::correction) ||
        gap.lastSenses.has(Sense::review, Sense::announcement))
        if (again && (opening || (run > 1 && !goesOn)))
            return true;
    if (hasTowerMoves(list.moves.statedDiscs(), moves) && gap.statedDiscs() > 0 && again)
        return true;
    if (undisturbed && !goesOn && isTowerLength(moves) && repeatsHeading(list, gap) && isTowerLength(run) &&
        run > 1)
        return opening;
    if (!again || !opening)
        return false;
    const bool completes = isTowerLength(moves + run) && !isTowerLength(moves);
    const bool sameOpening = moves > 1 && isAlike(row, list.first());
    return list.abridged ||
           (isTowerLength(moves) && (moves > 1 ? gap.prose || !list.spaced : gap.prose && run > 2)) ||
           (gap.prose && undisturbed && !goesOn && !completes && run > 1 &&
            ((run >= moves && (sameOpening || isTowerLength(run))) || repeatsHeading(list, gap)));
}

/// Whether it is plainly a run for another size, start or goal than the options give.
bool isForAnotherTask(const FoundList& list, const FoundList& other, const CheckOptions& options) {
    const PuzzleOutline& outline = options.outline;
    const std::size_t discs = list.moves.discs();
    const bool runs = list.anotherRun || other.anotherRun;
    const bool whole = list.moves.statedDiscs() == discs ||
                       (!list.corrects && (runs || hasTowerMoves(discs, list.moves.moves())));
    if (outline.discs && whole && discs != outline.discs)
        return true;
    if (!runs || list.corrects || other.corrects)
        return false;
    auto pegs = PegNaming::of(options, list.moves.firstRows());
    const auto isElsewhere = [&](const Place& place, const std::string& name) {
        const auto peg = positionAt(place, 1).towerPeg();
        return pegs && peg && peg != pegs->pegNamed(name);
    };
    return (outline.start && isElsewhere(*outline.start, list.first().from)) ||
           (outline.goals.size() == 1 && isElsewhere(outline.goals[0], list.last.move->to));
}

/// Whether a list that is no longer than an earlier one takes its place, and does not only look back at it.
bool replaces(const FoundList& later, const FoundList& earlier, bool substantial) {
    const std::uint64_t moves = later.moves.moves();
    const bool shorter = moves < earlier.moves.moves();
    const bool announced = later.introduction.has(Sense::announcement, Sense::correction);
    const bool looser = earlier.bracketed && !later.bracketed;
    if ((later.introduction.has(Sense::review) && (!announced || shorter || looser)) ||
        (later.inSentence && shorter))
        return false;
    if ((later.corrects && substantial) || (later.truncated && announced) ||
        (later.bracketed && !earlier.bracketed))
        return true;
    if (later.wordings == earlier.wordings &&
        (later.anotherRun || later.moves.statedDiscs() == later.moves.discs()) && !later.truncated)
        return true;
    if (!shorter)
        return moves > 1 || later.last.words <= earlier.last.words + 2;
    const bool sameNotation = later.last.notation() == earlier.last.notation();
    return substantial && !quotes(later.moves.firstRows(), earlier) && !later.moves.isSpoiled() &&
           2 * later.interruptions < moves &&
           (later.truncated || (sameNotation && later.isUniform()) || 2 * moves >= earlier.moves.moves());
}

} // namespace

bool isStray(const FoundList& list, std::span<const Phrase> ahead) {
    const std::size_t notation = list.last.notation();
    if (list.closed || ahead.front().notation() == notation || runLength(ahead) > 1)
        return false;
    const Phrase* next = nextMove(ahead);
    return list.moves.moves() > 1 || (next != nullptr && next->notation() == notation);
}

bool repeatsHeading(const FoundList& list, const Gap& gap) {
    return std::ranges::any_of(gap.phrases, [&](const Phrase& phrase) {
        return list.heading.contains(phrase.wording) && !phrase.call && phrase.words > 0;
    });
}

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

bool startsAnew(const FoundList& list, const Gap& gap, std::span<const Phrase> ahead) {
    const Phrase& phrase = ahead.front();
    const Row& row = *phrase.move;
    const bool corrects = gap.senses.has(Sense::retraction, Sense::correction);
    const bool goesOn = gap.lastSenses.has(Sense::goingOn) && !gap.lastSenses.has(Sense::review);
    if (phrase.notation() != list.last.notation())
        return true;
    if (list.closed) {
        const bool oneEach = list.skippedLines.empty() && !gap.blank && runLength(ahead) == 1 &&
                             list.last.where.line + 1 == phrase.where.line &&
                             list.moves.moves() == list.last.where.line - list.first().where.line + 1;
        const bool again = looksLikeOpening(ahead) && leavesAlike(row, list.first());
        return !oneEach && (!goesOn || corrects || again || gap.senses.has(Sense::example) || !gap.opens);
    }
    const auto& lastStep = list.last.move->step;
    if (!gap.opens &&
        ((list.bracketed && !list.abridged && !corrects) || (lastStep && row.step == *lastStep + 1)))
        return false;
    if (gap.opens || gap.lastSenses.has(Sense::example) ||
        (gap.prose && list.introduction.has(Sense::example) && !goesOn))
        return gap.prose || list.moves.moves() > 1 || !list.bracketed;
    const bool stepsRestart = lastStep && row.step && row.step < lastStep && row.step == list.first().step;
    if (stepsRestart && leavesAlike(row, list.first()) && (!goesOn || corrects || looksLikeOpening(ahead)) &&
        (!gap.prose || corrects || runLength(ahead) > 1))
        return true;
    return isPreamble(list, gap, ahead) || isRemarkOn(list, gap, ahead) ||
           (gap.any() && opensAgain(list, gap, ahead, goesOn));
}

bool supersedes(const FoundList& later, const FoundList& earlier, const CheckOptions& options) {
    const std::uint64_t moves = later.moves.moves();
    const bool longer = moves > earlier.moves.moves();

    const bool example = later.introduction.has(Sense::example);
    const bool substantial =
        moves > 2 || later.bracketed || later.truncated || moves >= earlier.moves.moves();
    if (const bool off = isForAnotherTask(later, earlier, options);
        off != isForAnotherTask(earlier, later, options) &&
        (off ? earlier.moves.moves() > 2 || later.anotherRun : substantial))
        return !off;
    if (later.abridged && !earlier.abridged && earlier.moves.moves() > 2)
        return later.corrects && later.truncated;
    if (longer || example)
        return longer && (!example || !earlier.bracketed);
    return earlier.introduction.has(Sense::example) || earlier.abridged
               ? substantial
               : replaces(later, earlier, substantial);
}

bool isPieceOf(const FoundList& later, const FoundList& earlier) {
    const std::uint64_t moves = later.moves.moves();
    const bool standsAlone = later.corrects || later.anotherRun || later.moves.statedDiscs() > 0 ||
                             later.introduction.has(Sense::example, Sense::review) ||
                             earlier.introduction.has(Sense::example) || earlier.inSentence;
    const bool touches = later.first().where.line <= earlier.moves.lastLine() + 1 && !earlier.closed;
    const bool comparable = later.last.notation() == earlier.last.notation() || touches;
    if (standsAlone || !comparable || moves < 2 || earlier.moves.moves() < 2 || !earlier.isUniform() ||
        leavesAlike(later.first(), earlier.first()))
        return false;
    const bool whole = isTowerLength(earlier.moves.moves());
    return touches || (later.isUniform() && !isTowerLength(moves) &&
                       !(whole && quotes(later.moves.firstRows(), earlier)) && !later.inSentence &&
                       (!whole || moves > earlier.moves.moves()));
}

} // namespace hanoi::checker
