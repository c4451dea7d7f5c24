// Makes the installed files that describe the program from the program's own tables.
// `describe WHAT` writes one to standard output: the icon, or the template on standard input filled in for
// the manual, bash or zsh.

#include <algorithm>
#include <iostream>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/puzzle_options.hpp"
#include "core/text.hpp"
#include "lesson/chapter.hpp"
#include "scene/figures/logo.hpp"
#include "scene/svg.hpp"
#include "words/board.hpp"

namespace hanoi::cli {

namespace {

constexpr std::string_view fileValue = "FILE";

std::vector<Option> allOptionsOf(const Command& command) {
    std::vector<Option> options = command.options;
    std::ranges::copy(puzzleOptionsOf(command), std::back_inserter(options));
    return options;
}

bool takesFiles(const Command& command) {
    return command.takes == Takes::plan || command.help.operands.find(fileValue) != std::string_view::npos;
}

std::string chapterIds() {
    std::vector<std::string> ids;
    for (const lesson::Chapter& chapter : lesson::chapters())
        ids.push_back(chapter.id);
    return text::join(ids, " ");
}

std::string replaced(std::string_view plain,
                     std::initializer_list<std::pair<std::string_view, std::string_view>> replacements) {
    std::string written(plain);
    for (const auto& [old, replacement] : replacements)
        written = text::replaceAll(written, old, replacement);
    return written;
}

std::string roff(std::string_view plain) {
    return "\\&" +
           replaced(plain, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"\"", "\\(dq"}, {"…", "..."}});
}

std::string manualEntries(const std::vector<Option>& options) {
    std::string entries;
    for (const Option& option : options)
        entries += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(option.name), roff(option.value),
                               roff(option.meaning));
    return entries;
}

std::string manualSection(const Command& command) {
    const bool takesPuzzle = command.takes == Takes::puzzle; // whose options have a section of their own
    const std::string_view operands = takesPuzzle ? "[PUZZLE]" : command.help.operands;
    std::string section =
        fmt::format(".SS hanoi {} {}\n{}\n", command.name, roff(operands), roff(command.help.summary));
    section += manualEntries(takesPuzzle ? command.options : allOptionsOf(command));
    for (const auto& [typed, meaning] : command.help.examples)
        section += fmt::format(".TP\n$ \\fB{}\\fR\n{}\n", roff(typed), roff(meaning));
    return section;
}

constexpr std::string_view levelNumbers = "1 2 3";

/// A branch of a `case` over the commands.
std::string bashBranch(const Command& command) {
    std::string options;
    for (const Option& option : allOptionsOf(command)) {
        const std::string values = option.value == fileValue
                                       ? std::string(fileValue)
                                       : fmt::format("{}", fmt::join(option.choices, " "));
        options += option.value.empty() ? fmt::format(" [{}]=FLAG", option.name)
                                        : fmt::format(" [{}]='{}'", option.name, values);
    }
    std::string operands = command.takes == Takes::chapter ? chapterIds() : "";
    if (command.takes == Takes::level)
        operands = levelNumbers;
    return fmt::format("    {}) operands='{}' options=({} ) ;;\n", command.name,
                       takesFiles(command) ? fileValue : operands, options);
}

/// For the inside of single quotes, in a specification for _arguments or _describe.
std::string zsh(std::string_view plain) {
    return replaced(plain, {{"\\", "\\\\"}, {"[", "\\["}, {"]", "\\]"}, {":", "\\:"}, {"'", "'\\''"}});
}

std::string zshSpecification(const Option& option) {
    if (option.value.empty())
        return fmt::format("{}[{}]", option.name, zsh(option.meaning));
    std::string action = option.value == fileValue ? "_files" : " ";
    if (!option.choices.empty())
        action = fmt::format("({})", fmt::join(option.choices, " "));
    return fmt::format("{}=[{}]:{}:{}", option.name, zsh(option.meaning), option.value, action);
}

std::string zshBranch(const Command& command) {
    std::string specifications;
    for (const Option& option : allOptionsOf(command))
        specifications += fmt::format("    '{}'\n", zshSpecification(option));
    if (takesFiles(command))
        specifications += "    '*:FILE:_files'\n";
    else if (command.takes == Takes::chapter)
        specifications += fmt::format("    '::CHAPTER:({})'\n", chapterIds());
    else if (command.takes == Takes::level)
        specifications += fmt::format("    '::LEVEL:({})'\n", levelNumbers);
    else if (command.takes == Takes::stage)
        specifications += "    '::STAGE: '\n";
    else if (command.takes == Takes::puzzle)
        specifications += "    '::PUZZLE: '\n";
    return fmt::format("{}) specifications=(\n{}) ;;\n", command.name, specifications);
}

template <class Describe>
std::string forEachCommand(Describe describe) {
    std::string all;
    for (const Command& command : commands())
        all += describe(command);
    return all;
}

/// Standard input with @COMMANDS@ and one more placeholder filled in.
std::string filled(const std::string& commandParts, std::string_view placeholder, const std::string& part) {
    const std::string blank(std::istreambuf_iterator<char>(std::cin), {});
    return replaced(blank, {{"@COMMANDS@\n", commandParts}, {placeholder, part}});
}

std::optional<std::string> describe(std::string_view what) {
    if (what == "icon") {
        constexpr scene::Size size{128, 128};
        return scene::toSvg(scene::drawLogo(size), size, words::caption::product);
    }
    if (what == "manual")
        return filled(forEachCommand(manualSection), "@PUZZLE@\n",
                      manualEntries(puzzleOptionsOf(playCommand())));
    if (what == "bash")
        return filled(forEachCommand(bashBranch), "@NAMES@", forEachCommand([](const Command& command) {
                          return fmt::format("{} ", command.name);
                      }));
    if (what == "zsh")
        return filled(forEachCommand(zshBranch), "@NAMES@\n", forEachCommand([](const Command& command) {
                          return fmt::format("    '{}:{}'\n", command.name, zsh(command.help.summary));
                      }));
    return std::nullopt;
}

} // namespace

} // namespace hanoi::cli

int main(int argc, char** argv) {
    const auto described = hanoi::cli::describe(argc == 2 ? argv[1] : "");
    if (!described)
        std::cerr << "Usage: describe icon|manual|bash|zsh\n";
    return described && std::cout << *described << std::flush ? 0 : 2;
}
