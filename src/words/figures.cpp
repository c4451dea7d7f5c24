#include "words/figures.hpp"

#include <bit>

#include "words/numbers.hpp"

namespace hanoi::words {

std::string progress(const lesson::Call& call) {
    if (call.made == 0 || call.made == call.moves)
        return moves(call.moves);
    return plural("{made} of {count} move", "{made} of {count} moves", call.moves,
                  {{"made", grouped(call.made)}});
}

std::string stepOf(std::size_t step, Move move) {
    return fill(step > 0 ? tr("step {step}: {from} to {to}") : tr("from peg to peg", "{from} to {to}"),
                {{"step", step}, {"from", move.from}, {"to", move.to}});
}

std::string madeOf(const lesson::Call& call) {
    return fill(tr("moves made, of all", "{made} of {all}"),
                {{"made", grouped(call.made)}, {"all", grouped(call.moves)}});
}

std::string counted(std::size_t move) {
    if (move == 0)
        return tr("No move has been made yet.");
    return fill(tr("Move {move} has moved disc {disc}."),
                {{"move", grouped(move)}, {"disc", std::countr_zero(move) + 1}});
}

std::string_view describe(lesson::Dominoes dominoes) {
    switch (dominoes) {
        using enum lesson::Dominoes;
    case standing: return tr("All the dominoes are standing.");
    case first: return tr("The first domino has fallen.");
    case supposed: return tr("We suppose that domino k falls.");
    case next: return tr("Domino k topples the next one.");
    case all: break;
    }
    return tr("All the dominoes have fallen.");
}

std::string movesSoFar(std::size_t made) {
    return fill(tr("Moves: {used}"), {{"used", grouped(made)}});
}

std::string discName(Disc disc) {
    return fill(tr("disc {number}"), {{"number", numberOf(disc)}});
}

std::string allOn(Peg peg) {
    return fill(tr("all on {peg}"), {{"peg", peg}});
}

std::array<TempleFact, 4> facts(const lesson::Temple& temple) {
    // Translators: These four label the figures of the temple.
    return {{{tr("at work since"), temple.since ? date(*temple.since) : std::string(figure::hidden)},
             {tr("moves made"), grouped(temple.made)},
             {tr("moves left"), grouped(temple.left)},
             {tr("years left"), grouped(temple.yearsLeft)}}};
}

} // namespace hanoi::words
