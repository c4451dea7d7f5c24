#pragma once

#include "checker/scan/phrase.hpp"

namespace hanoi::checker {

Lexicon lexiconFor(const CheckOptions& options);

/// Finds unusual names of pegs, such as red, green and blue, by how phrases of one length differ. Makes them
/// values in the phrases, and adds them to the lexicon.
void discoverNames(std::span<Phrase> phrases, Lexicon& lexicon);

/// From the left, by the options and by the names in these first rows, never by the moves being legal.
Result<PegNames> pegNamesIn(std::span<const Row> rows, const CheckOptions& options);

} // namespace hanoi::checker
