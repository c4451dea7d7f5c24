#include "cli/handover.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>
#include <unistd.h>

#include "cli/output.hpp"

namespace hanoi::cli {

namespace {

/// Carries the window's failure to `hanoi`, which then does not try the window again.
constexpr const char* failureVariable = "HANOI_WINDOW_FAILURE";

bool namesDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) {
                                   const char* value = std::getenv(name);
                                   return value != nullptr && *value != '\0';
                               });
}

/// Replaces this program with another from its folder. Returns only if that fails.
std::error_code becomeSibling(std::string_view name, char** argv) {
    std::error_code error;
    std::string path = boost::dll::program_location(error).replace_filename(name);
    if (error)
        return error;
    std::vector<char*> arguments{path.data()};
    while (*argv != nullptr)
        arguments.push_back(*++argv);
    ::execv(path.c_str(), arguments.data());
    return {errno, std::generic_category()};
}

} // namespace

std::function<std::string()> reachWindow(const Program& program) {
    if (const char* failure = std::getenv(failureVariable))
        return std::bind_front(words::displayUnreachable, std::string(failure));
    if (!namesDisplay())
        return words::noDisplay;
    if (program.window == nullptr)
        return std::bind_front(words::noWindowProgram, becomeSibling("hanoi-window", program.argv).message());
    program.window->reachDisplay();
    return nullptr;
}

} // namespace hanoi::cli

void hanoi::restartInTerminal(char** argv, std::string_view reason) {
    ::setenv(cli::failureVariable, std::string(reason).c_str(), 1);
    const auto error = cli::becomeSibling("hanoi", argv);
    cli::complain(words::noProgramForTerminal(error.message()));
    std::_Exit(static_cast<int>(cli::ExitCode::failed));
}
