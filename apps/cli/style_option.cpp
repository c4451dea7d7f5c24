#include "cli/style_option.hpp"

#include "lines/console.hpp"
#include "native/files.hpp"

namespace hanoi::cli {

Result<Style> readStyle(const Arguments& arguments) {
    const auto path = arguments[styleOption];
    if (!path)
        return fittingStyle(detectAbilities());
    HANOI_TRY(written, readText(*path, limits::styleBytes));
    return inFile(*path, parseStyle(written));
}

} // namespace hanoi::cli
