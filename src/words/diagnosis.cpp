#include "words/diagnosis.hpp"

#include "words/numbers.hpp"

namespace hanoi::words {

std::string explain(const Diagnosis& diagnosis) {
    using enum Diagnosis::Bug;
    switch (diagnosis.bug) {
    case wrongPeg:
        return tr(
            "The moves are sound, but aim at another peg. Exchange the goal and the spare peg where you "
            "begin.");
    case wrongSize:
        return plural("These moves solve a tower of {count} disc. Check the number that you begin with, and "
                      "where the recursion stops.",
                      "These moves solve a tower of {count} discs. Check the number that you begin with, and "
                      "where the recursion stops.",
                      diagnosis.discs);
    case fromToSwapped:
        return tr("Each move is right, but written backwards. Name the peg that the disc leaves first.");
    case discsReversed:
        return tr(
            "The moves are right, but the discs are numbered from the largest. Make disc 1 the smallest.");
    case stopsEarly:
        return tr("The smallest disc never moves, so the recursion stops one level early. Make the move when "
                  "n is 1, and stop when n is 0.");
    case stopsLate:
        return tr("There are moves for a disc 0, so the recursion goes one level too far. When n is 0, stop "
                  "without a move.");
    case firstCallSwapped:
        return tr(
            "The first recursive call has its pegs in a wrong order. It must take the smaller discs from "
            "the start to the spare peg.");
    case secondCallSwapped:
        return tr("The second recursive call has its pegs in a wrong order. It must take the smaller discs "
                  "from the spare peg to the goal.");
    case bothCallsSwapped:
        return tr(
            "Both recursive calls have their pegs in a wrong order. The first must go from the start to "
            "the spare peg, and the second from there to the goal.");
    case moveFirst: return tr("The move comes before both recursive calls. Put it between them.");
    case moveLast: return tr("The move comes after both recursive calls. Put it between them.");
    case firstCallMissing:
        return tr("The first recursive call is missing. Before a disc moves, take the smaller ones to the "
                  "spare peg.");
    case secondCallMissing: break;
    }
    return tr(
        "The second recursive call is missing. After a disc has moved, bring the smaller ones onto it.");
}

} // namespace hanoi::words
