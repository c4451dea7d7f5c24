#pragma once

#include "catalogue/catalogue.hpp"

/// Passing things on: links, paper, and all of a player's data.
namespace hanoi::words::caption {

inline constexpr Phrase share = tr("Share");
inline constexpr Phrase shareLink = tr("This link opens what you see here.");
inline constexpr Phrase shareCode = tr("This page is a file on your device, so a link would work only here. "
                                       "Anyone can paste this code into their own copy.");
inline constexpr Phrase copied = tr("Copied");

inline constexpr Phrase print = tr("Print…");
inline constexpr Phrase paper = tr("On paper");
inline constexpr Phrase printLesson = tr("Print the lesson");
inline constexpr Phrase printWithoutAnswers = tr("Print it without answers");
inline constexpr Phrase whatToPrint = tr("Part of the lesson");
inline constexpr Phrase upToChapter = tr("Up to chapter");
inline constexpr Phrase copies = tr("Different copies");
inline constexpr Phrase printWorksheet = tr("Print a worksheet");
inline constexpr Phrase printAnswers = tr("Print its answers");
inline constexpr Phrase sheetNumber = tr("Number of the worksheet");
inline constexpr Phrase aboutWorksheets =
    tr("Each number gives its own exercises, and always the same ones.");

inline constexpr Phrase yourData = tr("Your data…");
inline constexpr Phrase yourDataTitle = tr("Your data");
inline constexpr Phrase aboutYourData = tr("Your games, records, progress and settings stay in this browser. "
                                           "Export them to keep them safe, or to take them to another.");
inline constexpr Phrase exportData = tr("Export to a file");
inline constexpr Phrase importData = tr("Import a file…");
inline constexpr Phrase clearData = tr("Clear everything…");
inline constexpr Phrase aboutClearing =
    tr("Clear everything for the next person? What you have not exported cannot be brought back.");
inline constexpr Phrase confirmClearing = tr("Yes, clear everything");
inline constexpr Phrase dataImported = tr("The file's games, records and progress have joined yours.");
inline constexpr Phrase dataCleared = tr("Everything has been cleared.");
inline constexpr Phrase startedAgain =
    tr("The page ran out of memory, and has started again from your last move.");

} // namespace hanoi::words::caption
