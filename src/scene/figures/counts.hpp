#pragma once

#include <optional>
#include <span>

#include "lesson/splits.hpp"
#include "lesson/temple.hpp"
#include "scene/figures/figure.hpp"

/// The lesson's figures that are made of numbers.
namespace hanoi::scene {

/// The fewest moves for 1, 2… discs. The first hidden one is lit.
void drawTable(Figure& figure, std::span<const std::optional<Count>> table);

/// The number of the move just made, with a digit above each disc.
void drawCounter(Figure& figure, std::size_t move, std::size_t discs);

void drawTemple(Figure& figure, const lesson::Temple& temple);

void drawSplits(Figure& figure, std::span<const lesson::Split> splits);

} // namespace hanoi::scene
