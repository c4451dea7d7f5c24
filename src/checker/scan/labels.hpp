#pragma once

#include "checker/scan/tokens.hpp"

namespace hanoi::checker {

/// Decides which tokens of a line are values: "a" may be an article, "AC" two pegs, and "source" a label.
void findValues(std::vector<Token>& line, const Lexicon& lexicon);

/// Gives each value the label of the words and arrows around it.
void labelValues(std::span<Token> text);

/// The places of two pegs whose direction is shown.
struct Journey {
    std::size_t from;
    std::size_t to;

    [[nodiscard]] std::size_t end() const { return std::max(from, to) + 1; }
};

std::optional<Journey> firstJourney(Tokens text);
std::size_t countJourneys(Tokens text);

} // namespace hanoi::checker
