#include "cli/progress.hpp"

#include <tuple>

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "native/files.hpp"

namespace hanoi::cli {

namespace {

constexpr std::chrono::milliseconds quietStart{500};
constexpr std::chrono::milliseconds betweenUpdates{200};

/// False in a background job, and while a pager such as `less` has taken over the screen.
bool terminalIsOurs() {
    termios modes{};
    return ::tcgetpgrp(STDERR_FILENO) == ::getpgrp() && ::tcgetattr(STDERR_FILENO, &modes) == 0 &&
           (modes.c_lflag & ICANON) != 0;
}

/// A line that wrapped could not be rewritten.
std::size_t longestProgressLine() {
    winsize size{};
    const bool known = ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return (known ? size.ws_col : 80U) - 1U;
}

} // namespace

Progress::Progress()
    : due_(::isatty(STDERR_FILENO) != 0 ? Clock::now() + quietStart : Clock::time_point::max()) {}

void Progress::clear() {
    if (shownBytes_ > 0)
        std::ignore = writeAll(STDERR_FILENO, '\r' + std::string(shownBytes_, ' ') + '\r');
    shownBytes_ = 0;
}

void Progress::show(const std::function<std::string()>& sentence) {
    const auto now = Clock::now();
    if (now < due_)
        return;
    due_ = now + betweenUpdates;
    if (!terminalIsOurs())
        return;
    std::string line = sentence();
    shownBytes_ = std::min(std::max(shownBytes_, line.size()), longestProgressLine());
    line.resize(shownBytes_, ' '); // spaces erase on any terminal
    std::ignore = writeAll(STDERR_FILENO, '\r' + line);
}

} // namespace hanoi::cli
