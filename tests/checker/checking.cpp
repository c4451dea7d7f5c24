#include "checking.hpp"

#include <array>
#include <map>

#include "core/text.hpp"

namespace hanoi::test {

CheckOptions checkOptions(std::string_view written) {
    CheckOptions options;
    PuzzleOptions puzzle;
    std::optional<std::string> names;
    const std::map<std::string_view, std::optional<std::string>*> fields{
        {"--puzzle", &puzzle.code}, {"--discs", &puzzle.discs}, {"--pegs", &puzzle.pegs},
        {"--rules", &puzzle.rules}, {"--from", &puzzle.from},   {"--to", &puzzle.to},
        {"--peg-names", &names}};
    const auto words = text::split(written, ' ');
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == "--strict")
            options.strict = true;
        else if (words[i] == "--thinking")
            options.thinking = true;
        else if (const auto field = fields.find(words[i]); field != fields.end())
            *field->second = words.at(++i);
    }
    options.outline = parseOutline(puzzle).value();
    if (names) {
        options.outline.pegs = text::split(*names, ',').size();
        options.pegNames = parsePegNames(*names, *options.outline.pegs).value();
    }
    return options;
}

std::string outcome(const Result<Judgement>& judged) {
    if (!judged) {
        const auto line = judged.error().line;
        return (isUnreadable(judged.error()) ? "unreadable" : "refused") +
               (line ? " at line " + std::to_string(*line) : "");
    }
    constexpr std::array verdicts{"optimal ", "solved ", "unfinished ", "illegal "};
    return verdicts.at(static_cast<std::size_t>(judged->verdict)) + std::to_string(judged->legalMoves) +
           (judged->truncated ? " truncated" : "") +
           (judged->mistakeAt ? " at line " + std::to_string(judged->mistakeAt->line) : "");
}

std::string outcome(std::string_view list, std::string_view options) {
    return outcome(checkText(list, checkOptions(options)));
}

std::string written(std::string_view moves, std::string_view form, std::string_view pegNames) {
    const auto names = text::split(pegNames, ',');
    std::string list;
    std::size_t number = 0;
    for (const std::string_view move : text::split(moves, ' ')) {
        if (move.empty())
            continue;
        const int disc = std::stoi(std::string(move));
        std::string line(form);
        line = text::replaceAll(line, "{n}", std::to_string(++number));
        line = text::replaceAll(line, "{d}", std::to_string(disc));
        line = text::replaceAll(line, "{d0}", std::to_string(disc - 1));
        line = text::replaceAll(line, "{f}", names.at(static_cast<std::size_t>(move[move.size() - 2] - 'A')));
        list += text::replaceAll(line, "{t}", names.at(static_cast<std::size_t>(move.back() - 'A')));
    }
    return list;
}

std::string solved(const Puzzle& puzzle) {
    std::string moves;
    const Solver solver = Solver(puzzle).tabled().value();
    for (Position position = puzzle.start(); !puzzle.isGoal(position);) {
        const auto [disc, move] = solver.bestMoves(position).front();
        moves += std::to_string(numberOf(disc)) + letterOf(move.from) + letterOf(move.to) + ' ';
        position.place(disc, move.to);
    }
    return moves;
}

} // namespace hanoi::test
