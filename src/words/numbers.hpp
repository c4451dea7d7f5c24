#pragma once

#include <string>

#include "catalogue/catalogue.hpp"
#include "play/stopwatch.hpp"
#include "rules/count.hpp"

namespace hanoi::words {

/// "18,433", and "about 2.00 x 10^3010" past 30 digits.
std::string grouped(const Count& count);

/// The form of a sentence that fits the count, with {count} and the other values filled in.
std::string plural(std::string_view one, std::string_view many, const Count& count, Values values = {});

/// "1 move", "1,023 moves". These stand alone, in a label or a list: a sentence needs its own plural().
std::string moves(const Count& count);

/// "1 disc", "5 discs"
std::string discs(std::size_t count);

std::string pegs(std::size_t count);

/// "5 discs on 4 pegs"
std::string discsOnPegs(const Count& discs, const Count& pegs);

/// "31 May 2014", "1 January 3000 BC"
std::string date(std::chrono::year_month_day day);

/// "512 bytes", "25.8 GB"
std::string bytes(const Count& count);

/// "Written 25%: 256 of 1,023 moves"
std::string movesWritten(const Count& written, const Count& total);

/// "0:12", "1:02:03"
std::string clock(Duration time);

} // namespace hanoi::words
