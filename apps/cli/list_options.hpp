#pragma once

#include "checker/judgement.hpp"
#include "cli/command.hpp"
#include "native/files.hpp"
#include "words/check.hpp"
#include "words/verdict_table.hpp"

/// What `check` and `review` share.
namespace hanoi::cli {

inline constexpr Option pegNamesOption{"--peg-names", "X,Y,Z", words::help::listPegNames};
inline constexpr Option strictOption{"--strict", "", words::help::strict};
inline constexpr Option thinkingOption{"--thinking", "", words::help::judgeThinking};

/// In the place of a file's name.
inline constexpr std::string_view standardInputPath = "-";

Result<CheckOptions> readCheckOptions(const Arguments& arguments);

/// Says `hint` if the path means a keyboard, where the program would seem to hang.
Result<File> openInput(const std::string& path, std::string_view hint);

/// For messages.
std::string inputName(const std::string& path);

} // namespace hanoi::cli
