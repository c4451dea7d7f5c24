#pragma once

#include <string>
#include <vector>

#include "coach/review.hpp"
#include "play/events.hpp"
#include "scene/board/layout.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// What the coach points at on a board.
struct Marks {
    struct Note {
        Peg peg;
        std::string text;

        bool operator==(const Note&) const = default;
    };

    struct Arrow {
        Move move;
        bool wrong = false;

        bool operator==(const Arrow&) const = default;
    };

    std::vector<Disc> discs; ///< ringed; the others fade
    std::vector<Note> notes; ///< their columns light up
    std::vector<Arrow> arrows;
    std::optional<Disc> outlined; ///< along with all smaller discs

    bool operator==(const Marks&) const = default;
};

Marks marksOf(const ShownHint& shown);

/// The move that came next, after this many of a review, and a better one if it was wasted.
Marks marksOf(const Review& review, std::size_t moves);

/// An arc over the pegs, from above one pile to above another.
void drawArrow(Scene& scene, const Marks::Arrow& arrow, const Position& position, const Layout& layout,
               const Theme& theme);

} // namespace hanoi::scene
