#include "terminal/console.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "storage/files.hpp"
#include "words/problems.hpp"

namespace hanoi {

namespace {

/// A file or a pipe has no width. This one has room for the tallest game on three pegs.
constexpr std::size_t unboundedColumns = 420;

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return text::toLower(value ? value : "");
}

/// Goes by the locale's name, since over ssh it describes the terminal even where it is not installed.
bool localeIsUtf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const std::string locale = environment(name); !locale.empty())
            return text::replaceAll(locale, "-", "").find("utf8") != std::string::npos;
    return false;
}

/// Puts an empty file in the place of the input. A read then ends whether it began before the signal or
/// after it, which a flag alone could not ensure.
void endInput(int /*signal*/) {
    const int error = errno;
    const int nothing = open("/dev/null", O_RDONLY);
    if (nothing != STDIN_FILENO) {
        dup2(nothing, STDIN_FILENO);
        close(nothing);
    }
    errno = error;
}

} // namespace

Abilities detectAbilities() {
    const bool piped = isatty(STDIN_FILENO) == 0;
    if (isatty(STDOUT_FILENO) == 0)
        return {.columns = unboundedColumns, .piped = piped};
    const std::string terminal = environment("TERM");
    const bool dumb = terminal.empty() || terminal == "dumb" || terminal.starts_with("vt");
    Abilities abilities{.unicode = !dumb && localeIsUtf8(), .piped = piped};
    if (!dumb && environment("NO_COLOR").empty()) {
        const std::string depth = environment("COLORTERM");
        abilities.colours = depth == "truecolor" || depth == "24bit" ? Colours::full : Colours::palette;
    }
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        abilities.columns = size.ws_col;
        abilities.rows = size.ws_row;
    }
    return abilities;
}

Style fittingStyle(const Abilities& abilities) {
    // Without colour, solid discs would merge into one shape.
    return abilities.unicode && abilities.colours != Colours::none ? Style::unicode() : Style::ascii();
}

void Console::say(std::string_view paragraph, words::Tone tone) {
    write(inTone(text::wrapped(paragraph, abilities().columns), tone, abilities()) + '\n');
}

void Console::show(const Picture& picture) {
    write(toText(picture, abilities().colours) + '\n');
}

std::string inTone(std::string text, words::Tone tone, const Abilities& abilities) {
    if (tone == words::Tone::plain || abilities.colours == Colours::none)
        return text;
    return (tone == words::Tone::success ? "\x1b[1;32m" : "\x1b[91m") + text + "\x1b[0m";
}

StandardConsole::StandardConsole() : formerHandler_(std::signal(SIGINT, endInput)) {}

StandardConsole::~StandardConsole() {
    std::signal(SIGINT, formerHandler_);
}

void StandardConsole::write(std::string_view output) {
    if (!status_)
        return;
    if (const std::error_code error = writeAll(STDOUT_FILENO, output))
        status_ = failOn(words::standardOutput, Fault::cannotWrite, error);
}

Result<std::optional<std::string>> StandardConsole::readLine() {
    while (skipping_)
        skipping_ = readByte().value_or('\n') != '\n';

    std::string line;
    std::optional<char> byte;
    while (!skipping_ && (byte = readByte()) && byte != '\n') {
        if (byte != '\r')
            line += *byte;
        skipping_ = line.size() > limits::typedLineBytes;
    }
    const bool echoed = byte && isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    if (!echoed)
        write("\n");
    if (skipping_)
        return fail(Fault::lineTooLong, {{"most", limits::typedLineBytes}});
    return byte || !line.empty() ? std::optional(line) : std::nullopt;
}

bool StandardConsole::awaitInput(Duration most) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return !status_ || ended_ || poll(&input, 1, static_cast<int>(most.count())) > 0;
}

/// Byte by byte, so that nothing is left in a buffer to be played after Ctrl-C.
std::optional<char> StandardConsole::readByte() {
    while (status_ && !ended_) {
        char byte = 0;
        const auto count = read(STDIN_FILENO, &byte, 1);
        if (count > 0)
            return byte;
        ended_ = count == 0 || errno == EBADF || errno == EIO; // closed, or the terminal has hung up
        if (!ended_ && errno != EINTR)
            status_ = failOn(words::standardInput, Fault::cannotRead, {errno, std::generic_category()});
    }
    return std::nullopt;
}

} // namespace hanoi
