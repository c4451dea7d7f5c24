#pragma once

#include "lesson/working.hpp"
#include "scene/figures/figure.hpp"

namespace hanoi::scene {

/// In units, with room for the lines that are still to come, so that nothing moves when they do.
double workingHeight(const lesson::Working& working);

/// The dominoes, and under them the lines so far, of `lines` in all, with their = signs in a column.
void drawWorking(Figure& figure, const lesson::WorkingView& working, std::size_t lines);

} // namespace hanoi::scene
