#pragma once

#include "formats/verdicts.hpp"

/// `check --summary`: the verdicts, counted for each size of puzzle.
namespace hanoi {

struct PuzzleSize {
    RuleSet rules;
    std::size_t pegs;
    std::size_t discs;

    auto operator<=>(const PuzzleSize&) const = default;
};

struct Tally {
    std::uint64_t lists = 0;
    std::array<std::uint64_t, 5> verdicts{};
    std::map<std::uint64_t, std::uint64_t> listsByLegalMoves;

    /// Of the lists that could be read, as "7" or "7.5". Empty if there are none.
    [[nodiscard]] std::string medianLegalMoves() const;
};

/// An unreadable list has no size unless its task has one.
using Summary = std::map<std::optional<PuzzleSize>, Tally>;

void addTo(Summary& summary, const Ruling& ruling, const PuzzleOutline& task);

std::string summaryCsvHeader();
ResultLines summaryLines(const std::optional<PuzzleSize>& size, const Tally& tally);

/// In the order of the header. Those that do not apply are empty.
std::vector<std::string> summaryCells(const std::optional<PuzzleSize>& size, const Tally& tally);

} // namespace hanoi
