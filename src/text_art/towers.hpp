#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/rules.hpp"
#include "text_art/picture.hpp"
#include "text_art/style.hpp"

namespace hanoi {

struct TowerOptions {
    Colours colours = Colours::none;
    std::size_t columns = 80;
    std::optional<Disc> held; ///< drawn above its peg
    std::vector<Peg> goalPegs;
    RuleSet directions = RuleSet::classic; ///< drawn between the letters, unless a disc may go anywhere
    std::vector<std::string> captions;     ///< one for each peg, in place of the goal marks
    std::size_t block = 0;                 ///< the smallest discs that are marked as moving together
};

/// The towers side by side, or a list of each peg's discs if they are wider than the columns.
Picture paintTowers(const Position& position, std::size_t pegCount, const Style& style,
                    const TowerOptions& options);

/// That list, whatever the width.
Picture paintListing(const Position& position, std::size_t pegCount, const Style& style,
                     const TowerOptions& options);

/// paintTowers() as lines for a terminal.
std::string drawTowers(const Position& position, std::size_t pegCount, const Style& style,
                       const TowerOptions& options = {});

} // namespace hanoi
