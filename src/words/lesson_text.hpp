#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "lesson/course.hpp"

/// The lesson as lines of plain text.
namespace hanoi::words {

inline constexpr Phrase welcomeToLesson =
    tr("Welcome to the lesson. Type next, back, chapter, help or quit at any time.");
inline constexpr Phrase askToGoOn = tr("Press Enter to go on:");
inline constexpr Phrase lessonEndsHere = tr("That is the end. To visit chapter 3 again: hanoi learn 3");
inline constexpr Phrase howToOpenAChapter = tr("To open one, type chapter and its number.");
inline constexpr Phrase taskIsOpen = tr("There is still something to do here. Have a go, or type skip.");
inline constexpr Phrase notInThisStep = tr("That does nothing in this step. Type help to see what does.");
inline constexpr Phrase nothingChanges = tr("That changes nothing on this board.");
inline constexpr Phrase keyToBlock = tr("The discs marked # move together, as one block.");
inline constexpr Phrase keyToCalls = tr("(> now, x done)");
inline constexpr Phrase keyToMap = tr("(@ now, o visited)");

/// That and the title of the step, as lines.
std::vector<std::string> stepHeading(const lesson::Course& course, bool spoken);

/// Paragraphs, each followed by an empty one.
std::vector<std::string> stepText(const lesson::Step& step);

/// The open task and its choices, if there is one.
std::vector<std::string> taskPage(const lesson::Exercise& exercise);

/// The prompt, which says what can be typed now.
std::string_view askInLesson(const lesson::Exercise& exercise, const std::optional<lesson::StageView>& view);

/// A line for each chapter: its number, id, title and progress.
std::vector<std::string> chapterList(const lesson::Course& course);

} // namespace hanoi::words
