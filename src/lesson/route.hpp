#pragma once

#include <compare>

#include "lesson/chapter.hpp"

/// Ways through the lesson: all of it, some chapters, or the steps of content/lesson/lecture.txt.
namespace hanoi::lesson {

struct Place {
    std::size_t chapter = 0;
    std::size_t step = 0;

    auto operator<=>(const Place&) const = default;
};

/// Steps in the order of the lesson. It is never empty.
using Route = std::vector<Place>;

/// What stands for the lecture where a chapter could be named.
inline constexpr std::string_view lectureName = "lecture";

const Step& stepAt(Place place);

const Route& wholeLesson();
const Route& lecture();

/// From the start of one chapter to the end of the same or a later one.
Route chapterRange(std::size_t first, std::size_t last);

/// A chapter, a range such as "3-5" or "secret-proof", or the lecture.
Result<Route> routeNamed(std::string_view written);

/// The indexes of the chapters that it passes through.
std::vector<std::size_t> chaptersOn(const Route& route);

} // namespace hanoi::lesson
