#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/run.hpp"
#include "core/problem.hpp"
#include "words/commands.hpp"

namespace hanoi::cli {

enum class ExitCode : std::uint8_t { done = 0, unsolved = 1, failed = 2 };

struct Option {
    std::string_view name;
    std::string_view value; ///< what help calls the value; empty for a flag
    std::string_view meaning;
    std::span<const std::string_view> choices; ///< the values that a shell offers
};

/// The running program, for a command that may hand over to the other one.
struct Program {
    char** argv = nullptr;
    const WindowSteps* window = nullptr;
};

/// A call of one command. The values are as typed: src/notation reads them, and says what is wrong.
struct Arguments {
    std::map<std::string_view, std::string> values;
    std::vector<std::string> operands;
    bool helpWanted = false;
    Program program;

    [[nodiscard]] std::optional<std::string> operator[](const Option& option) const {
        const auto found = values.find(option.name);
        return found != values.end() ? std::optional(found->second) : std::nullopt;
    }
};

/// What a command takes besides its own options.
enum class Takes : std::uint8_t { nothing, puzzle, file, lists, plan, chapter, level, stage };

/// What is written for scripts follows neither the environment nor the player's choice of language.
/// A command for `players` does nothing but open a game, which reads that choice with the rest of the store.
enum class Readers : std::uint8_t { people, players, scripts };

struct Command {
    std::string_view name;
    words::CommandHelp help;
    Takes takes = Takes::nothing;
    std::vector<Option> options;
    std::function<Result<ExitCode>(const Arguments&)> run;
    Readers readers = Readers::people;
};

Command playCommand();
Command webCommand();
Command challengeCommand();
Command journeyCommand();
Command dailyCommand();
Command learnCommand();
Command reviewCommand();
Command recordsCommand();
Command countCommand();
Command solveCommand();
Command showCommand();
Command scrambleCommand();
Command checkCommand();
Command worksheetCommand();
Command studyCommand();

/// All of them, in the order of the help page.
std::vector<Command> commands();

/// The number of this version.
std::string_view release();

} // namespace hanoi::cli
