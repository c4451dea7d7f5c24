#pragma once

#include "play/daily.hpp"
#include "play/stars.hpp"
#include "words/game.hpp"

/// Stars, the journey and the daily puzzle.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase previousStage = tr("Previous stage");
inline constexpr Phrase nextStage = tr("Next stage");
inline constexpr Phrase dayBefore = tr("The day before");
inline constexpr Phrase dayAfter = tr("The day after");
inline constexpr Phrase monthBefore = tr("The month before");
inline constexpr Phrase monthAfter = tr("The month after");
inline constexpr Phrase tryAlone = tr("Try it alone");
inline constexpr Phrase anotherTry = tr("Try again");
inline constexpr Phrase learnHow = tr("a button that opens the lesson", "Learn how");
inline constexpr Phrase playToday = tr("Play today's puzzle");
inline constexpr Phrase shareResult = tr("Share result");
inline constexpr Phrase resultCopied = tr("Your result is copied. It gives no move away.");
inline constexpr Phrase calendar = tr("Calendar");
inline constexpr Phrase aboutCalendar =
    tr("The puzzles get harder from Monday to Sunday. A filled day was solved on the day itself.");

} // namespace caption

/// "2 stars", "No stars yet"
std::string stars(Stars won);
/// "★★☆", or "**-" in plain characters.
std::string starSigns(Stars won, bool unicode = true);
/// "12 of 102 stars"
std::string starsOutOf(Stars won, Stars most);
std::string starsWon(Stars won);
/// What this game's stars take. Empty while its minimum is not known.
std::string starRule(const Snapshot& game);

/// "Stage 4"
std::string stage(std::size_t number);
/// "Stage 4: Three discs"
std::string stage(std::size_t number, std::string_view title);
std::string playStage(std::size_t number);
std::string nextOnJourney(std::size_t number, std::string_view title);
inline constexpr Phrase journeyDone = tr("You have won every star. A new puzzle waits for you each day.");
Message lessonHelps(std::string_view step);

std::string_view nameOf(std::chrono::weekday day);
std::string_view briefNameOf(std::chrono::weekday day);
/// "29 December"
std::string dayAndMonth(Day day);
/// "Tue 29", where room is short.
std::string briefDate(Day day);
/// "December 2026"
std::string monthAndYear(std::chrono::year_month month);
/// "Tuesday, 29 December 2026"
std::string fullDate(Day day);
std::string dailyOf(Day day);
/// "Cyclic · 5 discs · 61 moves"
std::string aboutDaily(const DailyPuzzle& daily);
/// For a screen reader, on a day of the calendar.
std::string dayStanding(Stars won, bool onTheDay);
/// "3 days in a row"
std::string streak(std::size_t days);
/// Three lines at most, without the puzzle or a move.
std::string resultToShare(Day day, Stars won, std::size_t moves, Duration time, std::size_t streakDays);

// For typed lines.
std::string askStage(std::size_t suggested);
// Translators: back is typed in English.
inline constexpr Phrase askDay = tr("Which day? (Enter for today, a day of this month, or back)");
/// `next` is a button's label.
std::string askNext(std::string_view next);
// Translators: learn is typed in English.
inline constexpr Phrase typeLearn = tr("Type learn to open it.");
inline constexpr std::string_view learnCommand = "learn";

} // namespace hanoi::words
