#pragma once

#include <string>
#include <string_view>

#include "checker/checker.hpp"

namespace hanoi::test {

/// Options as on the command line: "--discs 3 --peg-names 0,1,2 --strict".
CheckOptions checkOptions(std::string_view written);

/// "optimal 7", "illegal 4 at line 5", "unreadable" or "unreadable at line 2". The number is the legal moves.
std::string outcome(const Result<Judgement>& judged);
std::string outcome(std::string_view list, std::string_view options = "");

/// Writes moves such as "1AC 2AB" in a form. In it {n} is the move's number; {d} and {d0} are the disc from
/// 1 and from 0; {f} and {t} are the pegs, which have these names.
std::string written(std::string_view moves, std::string_view form, std::string_view pegNames = "A,B,C");

inline constexpr std::string_view threeDiscs = "1AC 2AB 1CB 3AC 1BA 2BC 1AC";

inline constexpr std::string_view sentence = "Move disk {d} from {f} to {t}\n";

inline std::string sentences(std::string_view moves = threeDiscs, std::string_view pegNames = "A,B,C") {
    return written(moves, sentence, pegNames);
}

inline std::string pairs(std::string_view moves = threeDiscs, std::string_view pegNames = "A,B,C") {
    return written(moves, "{f} {t}\n", pegNames);
}

inline std::string triples(std::string_view moves = threeDiscs) {
    return "[" + written(moves, "[{d}, {f}, {t}], ", "0,1,2") + "]\n";
}

/// A shortest solution, for `written`.
std::string solved(const Puzzle& puzzle);

} // namespace hanoi::test
