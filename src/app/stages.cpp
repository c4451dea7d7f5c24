#include "app/stages.hpp"

#include "core/text.hpp"
#include "notation/puzzles.hpp"
#include "notation/values.hpp"

namespace hanoi::app {

namespace {

std::vector<Stage> readStages() {
    constexpr std::string_view written{
#include "journey.inc"
    };
    const auto phrase = [](std::string_view english) {
        return words::Phrase{"journey", text::trim(english)};
    };
    std::vector<Stage> all;
    words::Phrase land;
    for (const std::string_view line : text::split(written, '\n')) {
        if (line.starts_with('#'))
            land = phrase(line.substr(1));
        if (const auto fields = text::split(line, '|'); fields.size() > 1)
            all.push_back({.puzzle = parseCode(text::trim(fields[0])).value(),
                           .minimum = parseSize({}, text::trim(fields[1]), 1, SIZE_MAX).value(),
                           .lessonStep = text::trim(fields.at(2)),
                           .title = phrase(fields.at(3)),
                           .idea = phrase(fields.at(4)),
                           .land = land});
    }
    return all;
}

} // namespace

const std::vector<Stage>& stages() {
    static const std::vector<Stage> all = readStages();
    return all;
}

} // namespace hanoi::app
