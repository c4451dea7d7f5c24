#include "cli/report.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "lines/console.hpp"
#include "text_art/towers.hpp"
#include "words/check.hpp"
#include "words/diagnosis.hpp"
#include "words/verdict_table.hpp"

namespace hanoi::cli {

namespace {

std::string fitted(std::string_view paragraph, const Abilities& abilities) {
    return text::wrapped(paragraph, abilities.columns);
}

std::string verdictLines(const words::Message& verdict, const Abilities& abilities) {
    return inTone(fitted(verdict.whole(), abilities), verdict.tone, abilities) + '\n';
}

/// The list's own names go under the letters, if it has any and each character takes one column.
std::vector<std::string> pegCaptions(const Judgement& list, const Style& style) {
    const Puzzle& puzzle = list.replay.puzzle;
    std::vector<std::string> captions;
    for (const Peg peg : puzzle.rules().pegs())
        captions.push_back(words::ownName(peg, list.reading.pegNames));
    const std::string all = text::join(captions, "");
    if (all.empty() || text::width(all) != text::characters(all).size())
        return {};
    for (const Peg peg : puzzle.goalPegs()) {
        std::string& caption = captions[indexOf(peg)];
        caption += caption.empty() ? style.goalMark() : ", " + style.goalMark();
    }
    return captions;
}

std::string boardReached(const Judgement& list, const Style& style, const Abilities& abilities) {
    const Puzzle& puzzle = list.replay.puzzle;
    return drawTowers(list.reached, puzzle.rules().pegCount(), style,
                      {.colours = abilities.colours,
                       .columns = abilities.columns,
                       .goalPegs = puzzle.goalPegs(),
                       .directions = puzzle.rules().set(),
                       .captions = pegCaptions(list, style)});
}

} // namespace

std::string reportOn(const Ruling& ruling, const Style& style) {
    const Result<Judgement>& list = ruling.list;
    const Abilities abilities = detectAbilities();
    if (!list)
        return verdictLines(words::verdictOn(list.error()), abilities);
    std::string report = verdictLines(words::verdictOn(*list), abilities);
    for (const std::string& finding : words::findings(*list))
        report += fitted(finding, abilities) + '\n';
    if (ruling.diagnosis)
        report += fitted(words::explain(*ruling.diagnosis), abilities) + '\n';
    if (const std::string title = words::boardTitle(*list); !title.empty())
        report += '\n' + fitted(title, abilities) + '\n' + boardReached(*list, style, abilities) + '\n';
    const std::string source =
        ruling.assisted ? words::aboutSavedGame(ruling.name, *ruling.assisted) : words::howItWasRead(*list);
    return report + fitted(source, abilities) + '\n';
}

} // namespace hanoi::cli
