#pragma once

#include "cli/command.hpp"

namespace hanoi::cli {

/// Every command has it.
Option languageOption();

/// Puts the language into use in which the call is to answer.
Result<void> chooseLanguageFor(const Command& command, const Arguments& arguments);

} // namespace hanoi::cli
