#include "words/files.hpp"

#include "core/text.hpp"
#include "words/problems.hpp"

namespace hanoi::words {

Message savedAs(std::string_view file) {
    return {tr("The game is saved."), text::printable(file), Tone::success};
}

Message gameStays(const Problem& problem) {
    return {explain(problem),
            namesAnOption(problem.fault)
                ? tr("Your game is as it was. Options go with the command 'hanoi review FILE'.")
                : tr("Your game is as it was."),
            Tone::warning};
}

std::string askToReplace(std::string_view file) {
    return fill(tr("{file} exists already. Replace it? (yes or no)"), {{"file", file}});
}

std::string savedIn(std::string_view file) {
    return fill(tr("The game is saved in {file}."), {{"file", file}});
}

} // namespace hanoi::words
