#include "lesson/route.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace hanoi::lesson {

const Step& stepAt(Place place) {
    return chapters().at(place.chapter).steps.at(place.step);
}

const Route& wholeLesson() {
    static const Route route = chapterRange(0, chapters().size() - 1);
    return route;
}

const Route& lecture() {
    static const Route route = [] {
        constexpr std::array<std::string_view, 1> file{
#include "lecture.inc"
        };
        const auto ids = text::split(file.front(), '\n');
        Route listed = wholeLesson();
        std::erase_if(listed, [&](Place place) { return std::ranges::count(ids, stepAt(place).id) == 0; });
        return listed;
    }();
    return route;
}

Route chapterRange(std::size_t first, std::size_t last) {
    Route route;
    for (std::size_t chapter = first; chapter <= last; ++chapter)
        for (std::size_t step = 0; step < chapters().at(chapter).steps.size(); ++step)
            route.push_back({chapter, step});
    return route;
}

Result<Route> routeNamed(std::string_view written) {
    if (text::folded(text::trim(written)) == lectureName)
        return lecture();
    // An id may have a hyphen of its own.
    for (auto dash = written.find('-'); dash != std::string_view::npos; dash = written.find('-', dash + 1))
        if (const auto first = chapterNamed(written.substr(0, dash))) {
            HANOI_TRY(last, chapterNamed(written.substr(dash + 1)));
            return chapterRange(std::min(*first, last), std::max(*first, last));
        }
    return chapterNamed(written).map([](std::size_t chapter) { return chapterRange(chapter, chapter); });
}

std::vector<std::size_t> chaptersOn(const Route& route) {
    std::vector<std::size_t> passed;
    for (const Place place : route)
        if (passed.empty() || passed.back() != place.chapter)
            passed.push_back(place.chapter);
    return passed;
}

} // namespace hanoi::lesson
