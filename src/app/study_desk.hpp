#pragma once

#include "formats/collection.hpp"
#include "words/game.hpp"

/// What a researcher is told about a plan, and about the results that have come back.
namespace hanoi::app {

struct TrialPreview {
    std::string title;
    std::vector<std::string> facts;
    std::string instructions;
    std::string warning;
};

TrialPreview previewOf(const study::Trial& trial);

/// One for each trial that allows fewer moves than it takes, as when a spreadsheet has made 2 of +2.
std::vector<Problem> doubtsAbout(const study::Plan& plan);

words::Message summaryOf(const study::Plan& plan);
words::Message summaryOf(const study::Collection& trials);

} // namespace hanoi::app
