#pragma once

#include <array>
#include <string>
#include <string_view>

#include "catalogue/catalogue.hpp"
#include "lesson/calls.hpp"
#include "lesson/temple.hpp"
#include "lesson/working.hpp"

/// The captions of the lesson's figures.
namespace hanoi::words {

namespace figure {
inline constexpr Phrase calls = tr("CALLS");
inline constexpr Phrase terms = tr("MOVES, STEP BY STEP");
inline constexpr Phrase table = tr("THE FEWEST MOVES");
inline constexpr Phrase binary = tr("THE MOVE'S NUMBER IN BINARY");
inline constexpr Phrase map = tr("THE MAP OF ALL POSITIONS");
inline constexpr Phrase temple = tr("THE TEMPLE, AT ONE MOVE A SECOND");
inline constexpr Phrase splits = tr("MOVES FOR EACH SPLIT");
inline constexpr Phrase working = tr("LINE BY LINE");
inline constexpr std::string_view hidden = "?";
inline constexpr Phrase discs = tr("column heading", "discs");
inline constexpr Phrase moves = tr("column heading", "moves");
inline constexpr Phrase parked = tr("column heading", "parked");
inline constexpr Phrase best = tr("the shortest split", "best");
/// Hₙ = Hₙ₋₁ + 1 + Hₙ₋₁
struct Term {
    std::string_view sign; ///< before it
    std::string_view symbol;
    std::string_view subscript;
    Phrase meaning;
};

inline constexpr std::array recurrence{
    Term{"", "H", "n", tr("whole tower")}, Term{"=", "H", "n−1", tr("small tower")},
    Term{"+", "1", "", tr("largest disc")}, Term{"+", "H", "n−1", tr("small tower")}};

} // namespace figure

/// "7 moves", and "3 of 7 moves" while the call is under way
std::string progress(const lesson::Call& call);

/// "step 1: A to B"
std::string stepOf(std::size_t step, Move move);

/// "3 of 7"
std::string madeOf(const lesson::Call& call);

/// Which disc a move moves. How its binary form tells that is left for the learner to find.
std::string counted(std::size_t move);

/// Which of them have fallen
std::string_view describe(lesson::Dominoes dominoes);

/// "Moves: 3". The fewest possible is for the learner to find.
std::string movesSoFar(std::size_t made);

/// "disc 3"
std::string discName(Disc disc);

/// "all on A"
std::string allOn(Peg peg);

struct TempleFact {
    std::string_view name;
    std::string value;
};

/// Since when, the moves made, the moves left and the years left.
std::array<TempleFact, 4> facts(const lesson::Temple& temple);

} // namespace hanoi::words
