#pragma once

#include <string>
#include <string_view>

#include "lesson/course.hpp"

/// What only the window's Learn page says.
namespace hanoi::words {

namespace caption {

inline constexpr std::string_view learn = "Learn";
inline constexpr std::string_view previousStep = "Back";
inline constexpr std::string_view nextStep = "Next";
inline constexpr std::string_view leaveLesson = "Go and play";
inline constexpr std::string_view openTask = "YOUR TURN";
inline constexpr std::string_view doneTask = "DONE";
inline constexpr std::string_view yourAnswer = "Your answer";
inline constexpr std::string_view dateExample = "31 May 2014 or 3000 BC";
inline constexpr std::string_view checkAnswer = "Check";
inline constexpr std::string_view rightAnswer = "Right";
inline constexpr std::string_view wrongAnswer = "Not yet";
inline constexpr std::string_view largerText = "Larger text";
inline constexpr std::string_view smallerText = "Smaller text";
inline constexpr std::string_view usualText = "Usual text size";

} // namespace caption

/// "3. The secret", a tab, and "2 of 6 done"
std::string chapterEntry(const lesson::Course& course, std::size_t index);

/// "2. A block", and once it is finished, a tab and "done"
std::string stepEntry(const lesson::Course& course, std::size_t index);

/// "Step 2 of 6"
std::string stepOf(const lesson::Course& course);

/// "YOUR TURN", with "2 OF 3" if the step has several tasks; at the end, "DONE".
std::string taskHeading(const lesson::Exercise& exercise);

/// "move 0 of 15", or briefly "0/15"
std::string placeInFilm(const Count& at, const Count& length, bool brief);

} // namespace hanoi::words
