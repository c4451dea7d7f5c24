#include "cli/parser.hpp"

#include <algorithm>

// Slow to compile, so no other file includes it.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/puzzle_options.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

namespace hanoi::cli {

namespace {

constexpr std::string_view helpFlag = "--help";

bool takesValue(std::span<const Option> options, std::string_view name) {
    const auto found = std::ranges::find(options, name, &Option::name);
    return found != options.end() && !found->value.empty();
}

/// The words last first, as CLI11 wants them. It would give "--name=" the next word as its value.
std::vector<std::string> stacked(std::span<const std::string> typed, std::span<const Option> options) {
    std::vector<std::string> stack;
    for (const std::string& word : typed) {
        const std::string name = word.substr(0, word.size() - 1);
        if (word.ends_with('=') && takesValue(options, name))
            stack.insert(stack.end(), {name, ""});
        else
            stack.push_back(word);
    }
    std::ranges::reverse(stack);
    return stack;
}

tl::unexpected<Problem> refuseOption(const Command& command, std::span<const Option> options,
                                     std::string_view typed) {
    const std::string_view name = typed.substr(0, typed.find('='));
    std::vector<std::string_view> known{helpFlag};
    for (const Option& option : options)
        known.push_back(option.name);
    const auto meant = likelyMeant(name, known);
    return fail(meant ? Fault::mistypedOption : Fault::unknownOption,
                {{"command", command.name}, {"text", name}, {"suggestion", meant.value_or("")}});
}

Result<std::vector<std::string>> operandsAmong(const std::vector<std::string>& leftOver,
                                               const Command& command, std::span<const Option> options) {
    std::vector<std::string> operands;
    bool optionsEnded = false;
    for (const std::string& word : leftOver) {
        if (!optionsEnded && word == "--")
            optionsEnded = true;
        else if (!optionsEnded && looksLikeOption(word))
            return refuseOption(command, options, word);
        else
            operands.push_back(word);
    }
    const std::size_t most = command.takes == Takes::nothing ? 0 : 1;
    if (command.takes != Takes::lists && operands.size() > most)
        return fail(Fault::extraArgument, {{"command", command.name}, {"text", operands[most]}});
    return operands;
}

} // namespace

bool looksLikeOption(std::string_view typed) {
    return typed.size() > 1 && typed[0] == '-' && !text::isDigit(typed[1]);
}

Result<Arguments> parseArguments(const Command& command, std::span<const std::string> typed) {
    if (typed.empty()) // the usual start of a game, which need not wait for a parser
        return Arguments();
    std::vector<Option> options = puzzleOptionsOf(command);
    options.insert(options.end(), command.options.begin(), command.options.end());

    CLI::App parser;
    parser.allow_extras();
    for (const Option& option : options) {
        if (option.value.empty())
            parser.add_flag(std::string(option.name))->disable_flag_override();
        else
            parser.add_option(std::string(option.name))->take_all();
    }
    try {
        parser.parse(stacked(typed, options));
    } catch (const CLI::CallForHelp&) {
        return Arguments{.helpWanted = true};
    } catch (const CLI::ParseError& error) {
        if (takesValue(options, typed.back()))
            return fail(Fault::missingValue, {{"option", typed.back()}});
        return fail(Fault::badCall, {{"command", command.name}, {"cause", error.what()}});
    }

    HANOI_TRY(operands, operandsAmong(parser.remaining(), command, options));
    Arguments arguments{.operands = operands};
    for (const Option& option : options)
        for (const std::string& value : parser.get_option(std::string(option.name))->results())
            if (!arguments.values.emplace(option.name, value).second)
                return fail(Fault::repeatedOption, {{"option", option.name}});
    return arguments;
}

} // namespace hanoi::cli
