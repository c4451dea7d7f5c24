#pragma once

#include "checker/peg_naming.hpp"
#include "checker/referee.hpp"

namespace hanoi::checker {

/// The rows of one list. It holds the first of them until their notation is settled, and then replays.
class MoveList {
public:
    MoveList(const CheckOptions& options, const Pattern& pattern, std::vector<Label> header)
        : options_(options), pattern_(pattern), header_(std::move(header)) {}

    /// Gives the move, once rows are replayed as they come.
    std::optional<Referee::Claim> add(Row row);

    /// Only the first problem is kept.
    void spoil(Problem problem);

    /// Null until rows are replayed as they come. Moves may be played on it directly, and then counted.
    [[nodiscard]] Referee* referee() { return notation_ && !problem_ ? &*referee_ : nullptr; }
    void countPlayed(std::uint64_t moves, std::uint64_t lastLine);

    [[nodiscard]] std::uint64_t moves() const { return moves_; }
    [[nodiscard]] std::uint64_t lastLine() const { return lastLine_; }
    [[nodiscard]] std::span<const Row> firstRows() const { return rows_; }
    [[nodiscard]] Result<Columns> columns() const;

    Result<Judgement> judge(const SearchOptions& search);

private:
    struct Notation {
        Columns columns;
        PegNaming pegs;
        Reading::Discs discs;
    };

    void settle();
    Referee::Claim replay(const Row& row);

    const CheckOptions& options_;
    const Pattern& pattern_;
    std::vector<Label> header_;
    std::vector<Row> rows_;
    std::vector<WrittenMove> written_;
    std::uint64_t moves_ = 0;
    std::uint64_t lastLine_ = 0;
    std::optional<Notation> notation_;
    std::optional<Referee> referee_;
    std::optional<Problem> problem_;
};

} // namespace hanoi::checker
