#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "play/record.hpp"

/// The games that were won.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase classicTowers = tr("CLASSIC TOWERS");
inline constexpr Phrase variants = tr("OTHER KINDS OF GAME");
inline constexpr Phrase bestGames = tr("BEST GAMES");
inline constexpr Phrase noRecordsYet = tr("No records yet");
inline constexpr Phrase howToEarnStars =
    tr("Every game you win is kept here. Win in the fewest moves, without help, to earn three stars.");
inline constexpr Phrase playThis = tr("Play this");
inline constexpr Phrase showMore = tr("Show more");

} // namespace caption

/// "Classic, 5 discs". A start or a goal that is not the usual one is named too.
std::string describe(const Puzzle& puzzle);

/// "3 undos", or nothing for a game that had none or did not count them.
std::string undosOf(const Record& record);

/// Lines of text: a small table for each run of records of one puzzle, or that there are none.
std::vector<std::string>
recordsTable(std::span<const Record> records,
             const std::function<std::chrono::year_month_day(std::chrono::sys_seconds)>& dayOf);

/// "Perfect", "Solved" or "Assisted", and "Not yet" without a record.
std::string_view standing(const Record* record);

/// "2 towers solved perfectly"
std::string perfectTowers(std::size_t count);

/// "3 puzzles won"
std::string puzzlesWon(std::size_t count);

/// From the moves of the first of several wins to those of the latest.
std::string improvement(std::size_t wins, std::size_t first, std::size_t latest);

/// The record's name, or a word in its place.
std::string holderOf(const Record& record);

} // namespace hanoi::words
