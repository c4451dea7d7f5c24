#pragma once

#include <string>

#include "formats/verdicts.hpp"
#include "text_art/style.hpp"

namespace hanoi::cli {

/// All there is to say about one list, fitted to standard output. A problem must be the verdict "unreadable".
std::string reportOn(const Ruling& ruling, const Style& style);

} // namespace hanoi::cli
