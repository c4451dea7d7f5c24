#pragma once

#include <vector>

#include "catalogue/catalogue.hpp"
#include "rules/puzzle.hpp"

/// The journey as content/journey.txt has it, read on first use.
namespace hanoi::app {

struct Stage {
    Puzzle puzzle;
    std::size_t minimum = 0;
    std::string_view lessonStep; ///< the id of the one that helps
    words::Phrase title;
    words::Phrase idea;
    words::Phrase land;
};

const std::vector<Stage>& stages();

} // namespace hanoi::app
