#pragma once

#include "cli/command.hpp"
#include "native/database_store.hpp"

namespace hanoi::cli {

/// Every command has it.
Option languageOption();

/// Puts the language into use in which the call is to answer.
Result<void> chooseLanguageFor(const Command& command, const Arguments& arguments);

/// Unless the call names a language, or writes data.
void followPlayersLanguage(const Arguments& arguments, Store& store);

} // namespace hanoi::cli
