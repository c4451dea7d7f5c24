#include "cli/list_options.hpp"

#include <unistd.h>

#include "app/class_results.hpp"
#include "cli/output.hpp"
#include "cli/puzzle_options.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

Result<CheckOptions> readCheckOptions(const Arguments& arguments) {
    HANOI_TRY(outline, readOutline(arguments));
    return app::withPegNames({.outline = outline,
                              .strict = arguments[strictOption].has_value(),
                              .thinking = arguments[thinkingOption].has_value()},
                             arguments[pegNamesOption]);
}

Result<File> openInput(const std::string& path, std::string_view hint) {
    if (path != standardInputPath)
        return File::openToRead(path);
    if (::isatty(STDIN_FILENO) != 0)
        complain(hint);
    return File::standardInput(inputName(path));
}

std::string inputName(const std::string& path) {
    return path == standardInputPath ? std::string(words::standardInput) : path;
}

} // namespace hanoi::cli
