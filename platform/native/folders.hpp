#pragma once

#include <string>
#include <vector>

#include "app/class_results.hpp"

namespace hanoi {

struct WalkOptions {
    /// Each student has some work, if only a problem, and links that leave a student's folder are left out.
    bool perFolder = false;
    std::vector<std::string> leftOut; ///< files that the results go to
};

/// A folder or a zip.
bool holdsFiles(const std::string& path);

/// A file; or those in a folder or a zip and in the folders and zips inside it, sorted, without hidden ones.
/// What cannot be listed takes its place among them, as a text that fails.
void eachFileIn(const std::string& path, const WalkOptions& options, const app::TakeWork& take);

} // namespace hanoi
