#pragma once

#include <bit>

#include "checker/judge/move_list.hpp"
#include "checker/lists/gap.hpp"
#include "checker/lists/line_memory.hpp"

namespace hanoi::checker {

/// A list, and how it stands in the text.
struct FoundList : MoveList {
    using MoveList::MoveList;

    Gap before;
    Phrase first;
    Phrase last;
    std::set<std::size_t> wordings; ///< of its moves
    std::vector<std::uint64_t> skippedLines;
    std::optional<LineMemory> memory;
    std::size_t interruptions = 0; ///< by prose
    std::uint64_t stride = 0;      ///< the fewest lines from one line of moves to the next
    bool corrects = false;         ///< an earlier list
    bool anotherRun = false;       ///< it is headed as the list before it was
    bool inSentence = false;
    bool closed = false; ///< by its bracket
    bool abridged = false;
    bool truncated = false;

    [[nodiscard]] bool isBracketed() const { return before.opens; }
    [[nodiscard]] bool isIntroducedAs(auto... senses) const { return before.lastSenses.has(senses...); }
    /// Whether its moves are worded alike, as a program's are.
    [[nodiscard]] bool isUniform() const { return 2 * wordings.size() < moves(); }
    /// Whether it has the length of a tower's solution, given so many moves more.
    [[nodiscard]] bool isWhole(std::size_t more = 0) const { return std::has_single_bit(moves() + more + 1); }

    /// Whether the gap has a phrase again that came before the list, as a program's prompt does.
    [[nodiscard]] bool hasHeadingIn(const Gap& gap) const;
    /// Whether the move that begins the phrases stands alone, in another notation.
    [[nodiscard]] bool passesOver(std::span<const Phrase> ahead) const;
    /// Whether that move, after this gap, begins another list.
    [[nodiscard]] bool endsBefore(const Gap& gap, std::span<const Phrase> ahead) const;
    [[nodiscard]] bool supersedes(const FoundList& earlier, const CheckOptions& options) const;
    [[nodiscard]] bool isPieceOf(const FoundList& earlier) const;
};

/// How many moves of one notation begin the phrases, with no prose between them.
std::size_t runLength(std::span<const Phrase> ahead);

/// Groups the moves of a text into lists, accounts for the lines among them, and keeps the list that counts.
class ListFinder {
public:
    explicit ListFinder(const CheckOptions& options) : options_(options) {}

    /// Takes the first of the phrases. Gives its move if any phrase like it could go straight to the referee.
    std::optional<Referee::Claim> take(std::span<Phrase> ahead);

    /// The list whose referee may be given such phrases directly, as long as no other comes.
    [[nodiscard]] FoundList* runningList();

    /// Call once, at the end. `midLine` if the text has no last line end.
    Result<FoundList*> finish(bool midLine);

    /// In all lists together.
    [[nodiscard]] std::uint64_t moves() const { return earlierMoves_ + (current_ ? current_->moves() : 0); }
    [[nodiscard]] std::size_t lists() const { return lists_; }

private:
    void takeOther(Phrase phrase);
    void startList(std::span<const Phrase> ahead);
    void bridge(std::span<const Phrase> ahead);
    void doubt(const Phrase* phrase);
    void endList();

    const CheckOptions& options_;
    Gap gap_;
    std::unique_ptr<FoundList> current_;
    std::unique_ptr<FoundList> chosen_;
    std::size_t lists_ = 0;
    std::uint64_t earlierMoves_ = 0;
    std::optional<Problem> notStrict_;
    // The longest run of phrases that are alike and cannot be read, since the last list began
    std::optional<Phrase> unclear_;
    std::size_t unclearRun_ = 0;
    std::size_t unclearRows_ = 0;
    std::size_t codeLines_ = 0;
    bool fenced_ = false;
};

} // namespace hanoi::checker
