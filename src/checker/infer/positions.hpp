#pragma once

#include <map>

#include "checker/scan/phrase.hpp"

namespace hanoi::checker {

/// Reads a text that shows only the board: a move is what differs between two pictures of it.
class Positions {
public:
    explicit Positions(const CheckOptions& options) : options_(options) {}

    /// Gives each picture the move that led to it. One that no single move explains becomes an omission.
    void read(std::span<Phrase> phrases);

    /// In the pictures; 0 if there were none.
    [[nodiscard]] std::size_t discs() const { return board_.size(); }

private:
    using Board = std::map<std::int64_t, std::size_t>; // each disc's place from the left

    void takePicture(Phrase& phrase, std::span<const Pile> piles);
    [[nodiscard]] Board startOf(const Board& first) const;

    const CheckOptions& options_;
    std::vector<Pile> piles_; // of a picture with a line for each peg
    Board board_;
};

} // namespace hanoi::checker
