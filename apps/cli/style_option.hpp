#pragma once

#include "cli/command.hpp"
#include "text_art/style.hpp"

namespace hanoi::cli {

inline constexpr Option styleOption{"--style", "FILE", words::help::style};

/// The style in the file that is named, else the one that suits standard output.
Result<Style> readStyle(const Arguments& arguments);

} // namespace hanoi::cli
