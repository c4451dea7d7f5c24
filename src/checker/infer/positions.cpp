#include "checker/infer/positions.hpp"

#include <utility>

namespace hanoi::checker {

void Positions::read(std::span<Phrase> phrases) {
    for (std::size_t i = 0; i < phrases.size(); ++i) {
        Phrase& phrase = phrases[i];
        if (phrase.piles.size() != 1) {
            if (!phrase.piles.empty())
                takePicture(phrase, std::exchange(phrase.piles, {}));
            continue;
        }
        piles_.push_back(std::exchange(phrase.piles, {}).front());
        const bool goesOn = i + 1 < phrases.size() && phrases[i + 1].piles.size() == 1 &&
                            phrases[i + 1].piles[0].peg != piles_[0].peg && piles_.size() < limits::pegs;
        if (!goesOn && (piles_.size() >= limits::fewestPegs || i + 1 < phrases.size()))
            takePicture(phrase, std::exchange(piles_, {}));
    }
}

/// Programs often show the board only after each move.
Positions::Board Positions::startOf(const Board& first) const {
    const auto& start = options_.outline.start;
    const Position position = positionAt(start.value_or(pegAt(first.rbegin()->second)), first.size());
    Board board;
    for (const auto& [disc, place] : first)
        if (const std::size_t number = board.size() + 1; number <= position.discs())
            board[disc] = indexOf(position.pegOf(discNumbered(number)));
    return board;
}

void Positions::takePicture(Phrase& phrase, std::span<const Pile> piles) {
    Board board;
    std::size_t discs = 0;
    for (std::size_t place = 0; place < std::min(piles.size(), limits::pegs); ++place)
        for (const std::int64_t disc : piles[place].discs) {
            board[disc] = place;
            ++discs;
        }
    if (board_.empty() && !board.empty())
        board_ = startOf(board);
    std::vector<std::pair<std::int64_t, std::size_t>> moved;
    std::ranges::set_difference(
        board, board_, std::back_inserter(moved), [](const auto& one, const auto& other) {
            return std::pair(one.first, one.second) < std::pair(other.first, other.second);
        });
    const bool sameDiscs =
        discs == board_.size() && discs == board.size() && piles.size() >= limits::fewestPegs;
    const auto nameOf = [this](std::size_t place) {
        return fold(place < options_.pegNames.size() ? options_.pegNames[place]
                                                     : pegLetters(place + 1).back());
    };
    if (!sameDiscs || moved.size() > 1 || (!moved.empty() && !board_.contains(moved[0].first))) {
        phrase.kind = Phrase::Kind::omission;
    } else if (!moved.empty()) {
        const auto [disc, place] = moved.front();
        phrase.move = Row{.from = nameOf(board_[disc]),
                          .to = nameOf(place),
                          .disc = disc - board.begin()->first + 1,
                          .where = phrase.where};
        phrase.journey = Journey{};
        phrase.wording = 0;
    }
    if (sameDiscs)
        board_ = std::move(board);
}

} // namespace hanoi::checker
