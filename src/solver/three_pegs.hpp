#pragma once

#include <array>
#include <vector>

#include "rules/rules.hpp"
#include "solver/transfer.hpp"

namespace hanoi {

/// Shortest solutions on three pegs, by formula, under every rule set.
///
/// A disc moves only while all smaller ones stand on the third peg. So once the route of the largest
/// misplaced disc is chosen, straight or by way of the third peg, the whole solution follows.
class ThreePegs final : public Method {
public:
    ThreePegs(const Rules& rules, std::size_t discs);

    [[nodiscard]] const Count& length(const Transfer& tower) const override;
    void split(const Transfer& tower, std::vector<Transfer>& parts) const override;

    /// One solution for each route that the rules allow, the straight one first. A shortest is among them.
    [[nodiscard]] std::vector<std::vector<Transfer>> candidates(const Position& from,
                                                                const Position& to) const;

    /// The moves that the smallest `height` discs take as a tower.
    [[nodiscard]] const Count& towerLength(std::size_t height, Move move) const;

    /// How a disc gets to another peg: its moves and those in between, and where the smaller discs stand
    /// when it sets out and when it arrives.
    struct Crossing {
        Count moves;
        Peg before;
        Peg after;
    };

    /// The crossing of a disc while a tower is gathered or scattered.
    [[nodiscard]] Crossing crossing(Disc disc, Move move) const {
        return crossing(disc, move, routeOf(move));
    }

    /// Those of the largest misplaced disc, one for each of the candidates().
    [[nodiscard]] std::vector<Crossing> crossings(Disc disc, Move move) const;

private:
    enum class Route : std::uint8_t { straight, byThirdPeg };

    /// Where the smaller discs stand when a disc sets out, and when it arrives.
    struct Waiting {
        Peg before;
        Peg after;
    };

    static Waiting waiting(Move move, Route route);
    static void carry(Disc disc, Move move, Route route, std::vector<Transfer>& parts);

    [[nodiscard]] Route routeOf(Move move) const;
    [[nodiscard]] std::vector<Route> routesOf(Move move) const;
    [[nodiscard]] Crossing crossing(Disc disc, Move move, Route route) const;
    void gather(const Position& from, std::size_t height, Peg peg, std::vector<Transfer>& parts) const;
    void scatter(Peg peg, std::size_t height, const Position& to, std::vector<Transfer>& parts) const;

    Rules rules_;
    /// By route, then by height. The rule sets are symmetric enough that the pegs make no other difference.
    std::array<std::vector<Count>, 2> lengths_;
};

} // namespace hanoi
