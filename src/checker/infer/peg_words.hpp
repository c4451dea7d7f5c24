#pragma once

#include "checker/scan/phrase.hpp"

namespace hanoi::checker {

/// Finds unusual names of pegs, such as red, green and blue, by how phrases of one length differ. Makes them
/// values in the phrases, and adds them to the lexicon.
void discoverNames(std::span<Phrase> phrases, Lexicon& lexicon);

} // namespace hanoi::checker
