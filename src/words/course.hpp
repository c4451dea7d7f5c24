#pragma once

#include <string>

#include "catalogue/catalogue.hpp"
#include "lesson/course.hpp"

/// The lecture, and starting the lesson afresh.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase wholeLesson = tr("The whole lesson");
inline constexpr Phrase lecture = tr("A 50-minute lecture");
inline constexpr Phrase resetProgress = tr("Reset my progress");
inline constexpr Phrase bringProgressBack = tr("Bring my progress back");

} // namespace caption

/// "19 steps"
std::string lectureLength();

/// "Lecture: 3 of 19"
std::string placeInLecture(const lesson::Course& course);

inline constexpr Phrase progressForgotten = tr("The lesson starts afresh.");
inline constexpr Phrase howToBringProgressBack =
    tr("Until you leave, the menu of chapters can bring your progress back.");

inline constexpr std::string_view lectureOption = "Take the 50-minute route to the proof";
inline constexpr std::string_view resetOption = "Forget which steps are done";

} // namespace hanoi::words
