#pragma once

#include <string>
#include <vector>

#include "core/problem.hpp"

namespace hanoi {

/// The files in a folder and its subfolders, sorted, without hidden ones. A folder that cannot be listed
/// takes its place among them as a problem.
std::vector<Result<std::string>> filesIn(const std::string& folder);

} // namespace hanoi
