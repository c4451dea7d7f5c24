#include "lines/console.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "lines/line_editor.hpp"
#include "lines/terminfo.hpp"
#include "native/files.hpp"
#include "words/problems.hpp"

namespace hanoi {

namespace {

/// A file or a pipe has no width. This one has room for the tallest game on three pegs.
constexpr std::size_t unboundedColumns = 420;

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

/// Goes by the locale's name, since over ssh it describes the terminal even where it is not installed.
bool localeIsUtf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const std::string locale = text::toLower(environment(name)); !locale.empty())
            return text::replaceAll(locale, "-", "").find("utf8") != std::string::npos;
    return false;
}

Colours coloursOf(const Terminfo& terminal) {
    if (terminal.colours < 8 || !environment("NO_COLOR").empty())
        return Colours::none;
    if (const std::string depth = text::toLower(environment("COLORTERM"));
        depth == "truecolor" || depth == "24bit")
        return Colours::full;
    return terminal.colours < 256 ? Colours::basic : Colours::palette;
}

bool canEditLines() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 &&
           terminfoOf(environment("TERM")).value_or(Terminfo()).movesCursor && useUtf8() &&
           LineEditor::loadLibrary();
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
    const std::string name = environment("TERM");
    // A terminal that terminfo lacks is newer than it, as is common over ssh.
    const Terminfo terminal =
        name.empty() ? Terminfo() : terminfoOf(name).value_or(Terminfo{.colours = 256, .movesCursor = true});
    const bool fromDec = name.starts_with("vt") && text::isDigit(name[2]); // vt100 and its kin have no UTF-8
    Abilities abilities{.colours = coloursOf(terminal),
                        .unicode = terminal.movesCursor && !fromDec &&
                                   (localeIsUtf8() || &words::language() != &words::languages().front()),
                        .piped = piped};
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
    const char* red = abilities.colours == Colours::basic ? "\x1b[1;31m" : "\x1b[91m";
    return (tone == words::Tone::success ? "\x1b[1;32m" : red) + text + "\x1b[0m";
}

StandardConsole::StandardConsole() : formerHandler_(std::signal(SIGINT, endInput)) {}

StandardConsole::~StandardConsole() {
    send(prompt_);
    std::signal(SIGINT, formerHandler_);
}

void StandardConsole::write(std::string_view output) {
    if (!editor_ && canEditLines())
        editor_ = std::make_unique<LineEditor>([this](bool suspended) {
            if (onSuspend)
                onSuspend(suspended);
        });
    prompt_ += output;
    const std::size_t due = editor_ ? prompt_.rfind('\n') + 1 : prompt_.size();
    send(std::string_view(prompt_).substr(0, due));
    prompt_.erase(0, due);
}

void StandardConsole::send(std::string_view output) {
    if (!status_)
        return;
    if (const std::error_code error = writeAll(STDOUT_FILENO, output))
        status_ = failOn(words::standardOutput, Fault::cannotWrite, error);
}

Result<std::optional<std::string>> StandardConsole::readLine() {
    if (editor_ && status_ && !ended_ && isatty(STDIN_FILENO) != 0)
        return editLine();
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

Result<std::optional<std::string>> StandardConsole::editLine() {
    auto line = editor_->read(std::exchange(prompt_, {}));
    ended_ = !line;
    if (ended_)
        write("\n");
    else if (line->size() > limits::typedLineBytes)
        return fail(Fault::lineTooLong, {{"most", limits::typedLineBytes}});
    return line;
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
        if (!ended_ && errno == EAGAIN)
            awaitInput(std::chrono::hours(1));
        else if (!ended_ && errno != EINTR)
            status_ = failOn(words::standardInput, Fault::cannotRead, {errno, std::generic_category()});
    }
    return std::nullopt;
}

} // namespace hanoi
