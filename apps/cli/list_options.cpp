#include "cli/list_options.hpp"

#include <algorithm>

#include <unistd.h>

#include "cli/output.hpp"
#include "cli/puzzle_options.hpp"
#include "core/text.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

Result<CheckOptions> readCheckOptions(const Arguments& arguments) {
    HANOI_TRY(outline, readOutline(arguments));
    return withPegNames({.outline = outline,
                         .strict = arguments[strictOption].has_value(),
                         .thinking = arguments[thinkingOption].has_value()},
                        arguments[pegNamesOption]);
}

Result<CheckOptions> withPegNames(CheckOptions options, const std::optional<std::string>& written) {
    if (!written)
        return options;
    PuzzleOutline& outline = options.outline;
    if (!outline.pegs)
        outline.pegs = std::clamp(text::split(*written, ',').size(), outline.pegsNeeded, limits::pegs);
    HANOI_TRY(names, parsePegNames(*written, *outline.pegs));
    options.pegNames = names;
    return options;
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
