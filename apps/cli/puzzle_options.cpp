#include "cli/puzzle_options.hpp"

#include "core/text.hpp"
#include "notation/values.hpp"
#include "words/check.hpp"

namespace hanoi::cli {

namespace {

constexpr Option discs{"--discs", "N", words::help::discs};
constexpr Option pegs{"--pegs", "P", words::help::pegs};
constexpr Option rules{"--rules", "R", words::help::rules, ruleSetNames};
constexpr Option from{"--from", "X", words::help::from};
constexpr Option to{"--to", "X[,X...]", words::help::to};
constexpr Option code{"--puzzle", "CODE", words::help::puzzle};

PuzzleOptions optionsIn(const Arguments& arguments) {
    return {.code = arguments[code],
            .discs = arguments[discs],
            .pegs = arguments[pegs],
            .rules = arguments[rules],
            .from = arguments[from],
            .to = arguments[to]};
}

/// Wrong numbers too, such as -1 and 2.5, so that they are refused as numbers.
bool isMeantAsNumber(std::string_view operand) {
    return text::trim(operand).find_first_of("+-0123456789") == 0 &&
           operand.find('/') == std::string_view::npos;
}

} // namespace

std::vector<Option> puzzleOptionsOf(const Command& command) {
    const auto forList = [](Option option, std::string_view meaning) {
        option.meaning = meaning;
        return option;
    };
    if (command.takes == Takes::file || command.takes == Takes::lists)
        return {forList(discs, words::help::listDiscs), forList(pegs, words::help::listPegs), rules,
                forList(from, words::help::listFrom),   forList(to, words::help::listTo),     code};
    if (command.takes != Takes::puzzle)
        return {};
    return {discs, pegs, rules, from, to, code};
}

bool namesPuzzle(const Arguments& arguments) {
    return !arguments.operands.empty() || !optionsIn(arguments).empty();
}

std::optional<std::string_view> puzzleOptionGiven(const Arguments& arguments) {
    for (const Option& option : {discs, pegs, rules, from, to, code})
        if (arguments[option])
            return option.name;
    return std::nullopt;
}

Result<PuzzleOutline> readOutline(const Arguments& arguments) {
    return parseOutline(optionsIn(arguments));
}

Result<Puzzle> readPuzzle(const Arguments& arguments) {
    PuzzleOptions options = optionsIn(arguments);
    for (const std::string& operand : arguments.operands) {
        if (options.code || options.discs)
            return fail(Fault::conflictingOptions,
                        {{"one", operand}, {"other", options.code ? code.name : discs.name}});
        (isMeantAsNumber(operand) ? options.discs : options.code) = operand;
    }
    HANOI_TRY(outline, parseOutline(options));
    return outline.complete();
}

Result<Count> readMovesInto(const Solution& solution, const Arguments& arguments, const Option& option) {
    const std::string written = arguments[option].value_or("0");
    HANOI_TRY(moves, parseCount(option.name, written));
    if (moves > solution.length())
        return fail(Fault::pastTheEnd,
                    {{"what", option.name}, {"text", written}, {"count", solution.length().toString()}});
    return moves;
}

} // namespace hanoi::cli
