#include "checker/infer/peg_words.hpp"

#include <map>
#include <set>
#include <utility>

namespace hanoi::checker {

namespace {

using WordSet = std::set<std::string>;

/// Two columns that draw on the same few words hold the pegs.
WordSet namesAmong(const std::vector<Tokens>& lines) {
    constexpr std::size_t mostNames = 6;
    std::vector<WordSet> columns(lines.front().size());
    for (const Tokens line : lines)
        for (std::size_t i = 0; i < line.size(); ++i)
            if ((line[i].isWord() || line[i].isNamed()) && columns[i].size() <= mostNames &&
                !line[i].says(Sense::small, Sense::medium, Sense::large))
                columns[i].insert(line[i].text);
    for (std::size_t from = 0; from < columns.size(); ++from)
        for (std::size_t to = from + 1; to < columns.size(); ++to) {
            if (columns[from].size() < 2 || columns[to].size() < 2)
                continue;
            WordSet names = columns[from];
            names.insert(columns[to].begin(), columns[to].end());
            const std::size_t shared = columns[from].size() + columns[to].size() - names.size();
            const auto differ = [&](Tokens line) { return line[from].text != line[to].text; };
            if (names.size() >= 3 && names.size() <= mostNames && 2 * shared + 1 >= names.size() &&
                4 * std::ranges::count_if(lines, differ) > 3 * std::ssize(lines))
                return names;
        }
    return {};
}

void markNames(Phrase& phrase, const WordSet& names) {
    for (Token& token : phrase.tokens)
        if ((token.isWord() || token.isLetter()) && names.contains(token.text))
            token.kind = Token::Kind::name;
    if (!phrase.inTable)
        labelValues(phrase.tokens);
    phrase.describe();
}

} // namespace

void discoverNames(std::span<Phrase> phrases, Lexicon& lexicon) {
    constexpr std::size_t longestMove = 20;
    std::map<std::pair<std::size_t, std::string>, std::vector<Tokens>> groups;
    std::size_t mostLines = 2;
    for (const Phrase& phrase : phrases) {
        const Tokens text = phrase.tokens;
        if (phrase.kind != Phrase::Kind::text || text.size() < 2 || text.size() > longestMove ||
            countOf(text, &Token::isLetter) > 1 || (phrase.journey && text[phrase.journey->to].isNumber()))
            continue;
        // A title of the same length differs in its first word, unless that word is a peg.
        groups[{text.size(), text.front().isNumber() ? "0" : text.front().text}].push_back(text);
        groups[{text.size(), ""}].push_back(text);
    }
    WordSet best;
    for (const auto& [key, group] : groups) {
        if (group.size() <= mostLines)
            continue;
        if (WordSet names = namesAmong(group);
            !names.empty() && (best.empty() || names.size() <= best.size())) {
            best = std::move(names);
            mostLines = group.size();
        }
    }
    const auto isKnown = [](const std::string& name) {
        return name.size() == 1 ||
               sensesOf(name).has(Sense::side, Sense::source, Sense::spare, Sense::target);
    };
    const auto journeys =
        std::ranges::count_if(phrases, [](const Phrase& one) { return one.journey.has_value(); });
    if (best.empty() || std::ranges::count_if(best, isKnown) >= 3 || std::cmp_greater(journeys, mostLines))
        return;
    lexicon.names.assign(best.begin(), best.end());
    for (Phrase& phrase : phrases)
        markNames(phrase, best);
}

} // namespace hanoi::checker
