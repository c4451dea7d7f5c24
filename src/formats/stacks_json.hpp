#pragma once

#include <string>

#include "rules/rules.hpp"

namespace hanoi {

/// The discs of each peg, bottom first: `[[3],[],[2,1]]`.
inline std::string stacksJson(const Position& position, const Rules& rules) {
    std::string json = "[";
    for (const Peg peg : rules.pegs()) {
        json += '[';
        for (const Disc disc : position.stack(peg))
            json += std::to_string(numberOf(disc)) + ',';
        if (json.back() == ',')
            json.pop_back();
        json += "],";
    }
    json.back() = ']';
    return json;
}

} // namespace hanoi
