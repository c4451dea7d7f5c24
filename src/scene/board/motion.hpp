#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "scene/board/layout.hpp"

namespace hanoi::scene {

using Seconds = std::chrono::duration<double>;

/// A held disc and where the player holds it.
struct Hand {
    Disc disc;
    Spot spot;
};

/// Where the discs are drawn while they catch up with the game.
///
/// Only one disc is ever away from its place, and it changes pegs only above them, so discs cannot pass
/// through anything. Moves that come faster than their flights wait in line, and the line hurries.
class Motion {
public:
    /// Sets the position to catch up with. Anything but one disc's legal move is shown at once.
    void follow(const Position& position, std::optional<Hand> hand);

    /// Sends a disc over a peg, to show where it was refused.
    void visit(Disc disc, Peg peg);

    void advance(Seconds time);
    void finish();

    [[nodiscard]] bool moving() const;

    /// The discs that have ended a move since the last call. One that is put back has made none.
    std::set<Disc> takeLanded() { return std::exchange(landed_, {}); }

    /// Smallest disc first.
    [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }

private:
    struct Flight {
        Disc disc;
        Spot to;
        bool isMove = false;
        std::optional<Spot> from; // known once it is this flight's turn
        double progress = 0;
    };

    Spot& spotOf(Disc disc) { return spots_[numberOf(disc) - 1]; }
    void flyHome(Disc disc, bool isMove);
    Seconds fly(Flight& flight, Seconds time);
    void chase(const Hand& hand, Seconds time);

    Position position_;
    std::optional<Hand> hand_;
    std::vector<Spot> spots_;
    std::deque<Flight> flights_;
    std::set<Disc> landed_;
};

} // namespace hanoi::scene
