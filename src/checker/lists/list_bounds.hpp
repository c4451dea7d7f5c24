#pragma once

#include <set>

#include "checker/judge/move_list.hpp"
#include "checker/lists/gap.hpp"

namespace hanoi::checker {

/// A list, and how it stands in the text.
struct FoundList {
    MoveList moves;
    Phrase last;                    ///< its latest move
    Senses introduction;            ///< of the line before it
    std::set<std::size_t> heading;  ///< the wordings of what came before it
    std::set<std::size_t> wordings; ///< of its moves
    std::vector<std::uint64_t> skippedLines;
    std::size_t interruptions = 0; ///< by prose
    bool corrects = false;         ///< an earlier list
    bool anotherRun = false;       ///< it is headed as the list before it was
    bool inSentence = false;
    bool spaced = false; ///< blank lines come between its moves
    bool afterCode = false;
    bool bracketed = false;
    bool closed = false;
    bool abridged = false;
    bool truncated = false;

    [[nodiscard]] const Row& first() const { return moves.firstRows().front(); }
    /// Whether its moves are worded alike, as a program's are.
    [[nodiscard]] bool isUniform() const { return 2 * wordings.size() < moves.moves(); }
};

/// Whether the gap has a phrase again that came before the list, as a program's prompt does.
bool repeatsHeading(const FoundList& list, const Gap& gap);

/// Whether the move that begins the phrases stands alone, in another notation than the list's.
bool isStray(const FoundList& list, std::span<const Phrase> ahead);

/// How many moves of one notation begin the phrases, with no prose between them.
std::size_t runLength(std::span<const Phrase> ahead);

/// Whether the move that begins the phrases, after this gap, begins another list.
bool startsAnew(const FoundList& list, const Gap& gap, std::span<const Phrase> ahead);

/// Whether the later list is the one to judge.
bool supersedes(const FoundList& later, const FoundList& earlier, const CheckOptions& options);

/// Whether the later list can only be another piece of the earlier one.
bool isPieceOf(const FoundList& later, const FoundList& earlier);

} // namespace hanoi::checker
