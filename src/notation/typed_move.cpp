#include "notation/typed_move.hpp"

#include <algorithm>
#include <charconv>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "notation/typed.hpp"

namespace hanoi {

namespace {

constexpr char discMark = '\1';
constexpr char pegMark = '\2';

/// The line with a mark in place of each word that says what a number is, and without its other words.
std::string marked(std::string_view typed) {
    std::string line = text::foldedToLatin(text::printable(typed));
    for (const auto& [word, mark] :
         {std::pair("disc", discMark), {"disk", discMark}, {"tower", pegMark}, {"peg", pegMark}})
        line = text::replaceAll(std::move(line), word, std::string{mark});
    for (const char* filler : {"move", "from", "then", "and", "onto", "to", "→"})
        line = text::replaceAll(std::move(line), filler, " ");
    return line;
}

std::optional<Disc> takeDiscNumber(std::string_view& rest) {
    rest = text::trim(rest);
    std::underlying_type_t<Disc> number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    return error == std::errc() ? std::optional(discNumbered(number)) : std::nullopt;
}

void addPeg(std::vector<TypedMove>& moves, Peg peg, bool bareNumber) {
    if (moves.empty() || moves.back().pegs.size() == 2)
        moves.emplace_back();
    TypedMove& move = moves.back();
    // Beside a second number, or after a disc's, a number is a peg's.
    if (bareNumber && !move.disc)
        move.loneNumber = move.loneNumber ? std::nullopt : std::optional(move.pegs.size());
    move.pegs.push_back(peg);
}

std::optional<std::vector<TypedMove>> movesIn(std::string_view rest) {
    std::vector<TypedMove> moves;
    for (bool calledPeg = false; !rest.empty();) {
        const char sign = rest.front();
        rest.remove_prefix(1);
        if (const auto peg = pegOfKey(sign)) {
            addPeg(moves, *peg, !std::exchange(calledPeg, false) && text::isDigit(sign));
        } else if (sign == pegMark) {
            calledPeg = true;
        } else if (const auto disc = sign == discMark ? takeDiscNumber(rest) : std::nullopt) {
            moves.push_back({.disc = disc});
        } else if (std::string_view(" ,;.->=").find(sign) == std::string_view::npos) {
            return std::nullopt;
        }
    }
    return moves;
}

bool isPlayable(Peg peg) {
    return indexOf(peg) < limits::playablePegs;
}

/// Among several moves nothing is left to guess: "1 a c 2 a b" must not pass for three of them.
bool isClearAmongOthers(const TypedMove& move) {
    return move.pegs.size() >= (move.disc ? 1U : 2U) && !move.loneNumber &&
           std::ranges::all_of(move.pegs, isPlayable);
}

bool exists(Disc disc, const Position& position) {
    return disc >= Disc::smallest && numberOf(disc) <= position.discs();
}

TypedMeaning meaningWithDisc(Disc disc, std::vector<Peg> pegs, const Rules& rules, const Position& position) {
    if (pegs.size() == 1)
        pegs.insert(pegs.begin(), exists(disc, position) ? position.pegOf(disc) : pegs.front());
    const Move move{pegs.front(), pegs.back()};
    // The game itself refuses what is wrong with the pegs.
    const auto named = rules.judge(position, move, disc);
    if (!named && (!rules.has(move.from) || position.top(move.from) != disc))
        return named.error();
    return pegs;
}

} // namespace

Result<std::vector<TypedMove>> parseTypedMoves(std::string_view typed) {
    auto moves = movesIn(marked(typed)).value_or(std::vector<TypedMove>());
    // "hi" is a word, while "ad" is a move to a peg that some games have.
    if (moves.size() == 1 ? std::ranges::any_of(moves.front().pegs, isPlayable)
                          : !moves.empty() && std::ranges::all_of(moves, isClearAmongOthers))
        return moves;
    return fail(Fault::notAMove, {{"text", typed}});
}

TypedMeaning meaningOf(const TypedMove& typed, const Rules& rules, const Position& position) {
    if (typed.disc)
        return meaningWithDisc(*typed.disc, typed.pegs, rules, position);
    if (!typed.loneNumber || typed.pegs.size() == 1)
        return typed.pegs;
    const Peg numbered = typed.pegs.at(*typed.loneNumber);
    const Peg lettered = typed.pegs.at(1 - *typed.loneNumber);
    const Disc disc = discNumbered(indexOf(numbered) + 1);
    if (!exists(disc, position) || position.pegOf(disc) == numbered || position.pegOf(disc) == lettered)
        return typed.pegs;
    TypedMove asDisc{.pegs = {lettered}, .disc = disc};
    if (typed.loneNumber == 1) {
        const Move onto{lettered, position.pegOf(disc)};
        if (position.top(onto.to) != disc || !rules.judge(position, onto))
            return typed.pegs;
        asDisc = {.pegs = {onto.from, onto.to}};
    }
    if (!rules.has(numbered))
        return meaningOf(asDisc, rules, position);
    return TwoMeanings{asDisc, {.pegs = typed.pegs}, disc};
}

} // namespace hanoi
