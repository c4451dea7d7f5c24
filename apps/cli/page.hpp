#pragma once

#include <string>

#include "core/problem.hpp"

namespace hanoi::cli {

/// The path of the hanoi.html that is installed with this program.
Result<std::string> findPage();

} // namespace hanoi::cli
