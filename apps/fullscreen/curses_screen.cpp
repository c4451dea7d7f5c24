#include "fullscreen/curses_screen.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <tuple>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "fullscreen/input_decoder.hpp"
#include "lines/console.hpp"
#include "lines/signals.hpp"
#include "lines/terminfo.hpp"
#include "native/files.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace hanoi::fullscreen {

namespace {

constexpr int xtermColours = 256;
constexpr int directColours = 1 << 24;

/// The terminal's number for the nearest colour that it has.
int numberOf(Colour colour) {
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    const int middle = (least + most) / 2;
    if (COLORS >= directColours)
        return (colour.red << 16) | (colour.green << 8) | colour.blue;
    if (COLORS >= xtermColours) // its last 24 are greys, from 8 in tens
        return isGrey(colour) ? xtermColours - 24 + std::clamp((middle - 3) / 10, 0, 23) : cubeIndex(colour);
    return basicIndex(colour);
}

class CursesScreen final : public Screen {
public:
    CursesScreen() : abilities_(detectAbilities()), hasUtf8_(useUtf8()) {}
    CursesScreen(const CursesScreen&) = delete;
    CursesScreen(CursesScreen&&) = delete;
    CursesScreen& operator=(const CursesScreen&) = delete;
    CursesScreen& operator=(CursesScreen&&) = delete;

    ~CursesScreen() override {
        if (terminal_ == nullptr)
            return;
        if (!isendwin())
            giveBack();
        delscreen(terminal_);
    }

    bool open() {
        terminal_ = newterm(nullptr, stdout, stdin);
        if (terminal_ == nullptr || tigetstr("cup") == nullptr)
            return false;
        cbreak();
        noecho();
        typeahead(-1);
        if (termios modes{}; tcgetattr(STDIN_FILENO, &modes) == 0) {
            modes.c_iflag &= ~tcflag_t{IXON}; // or Ctrl-S would stop the output
            tcsetattr(STDIN_FILENO, TCSANOW, &modes);
            def_prog_mode();
        }
        hasMouse_ = tigetstr("kmous") != nullptr;
        if (abilities_.colours != Colours::none && has_colors() && start_color() == OK)
            depth_ = COLORS >= xtermColours ? Depth::rich : Depth::basic;
        takeOver();
        return true;
    }

    /// Asks again, because a player who chooses another language has a terminal that can show it.
    [[nodiscard]] Display display() const override {
        return {COLS, LINES, depth_, hasUtf8_ && detectAbilities().unicode};
    }
    void wake() override { Signals::wake(); }

private:
    void show(const Canvas& canvas) override {
        for (int y = 0; y < canvas.display().height; ++y)
            for (int x = 0; x < canvas.display().width; ++x) {
                const auto& [character, look] = canvas.at({x, y});
                use(look);
                mvaddstr(y, x, character.c_str());
            }
        inTextField_ = canvas.cursor.has_value();
        curs_set(canvas.cursor ? 1 : 0);
        if (canvas.cursor)
            wmove(stdscr, canvas.cursor->y, canvas.cursor->x);
        refresh();
    }

    void use(const Look& look) const {
        attr_t attributes = look.marked && depth_ == Depth::none ? A_REVERSE : A_NORMAL;
        // Among eight colours, bold black is grey.
        if (look.bold && (depth_ != Depth::basic || look.ink != black))
            attributes |= A_BOLD;
        int pair = depth_ == Depth::none ? 0 : alloc_pair(numberOf(look.ink), numberOf(look.paper.value()));
        attr_set(attributes, 0, &pair);
    }

    Input read(std::optional<Duration> most) override {
        if (const auto input = pending())
            return *input;
        const auto patience = decoder_.patience();
        if (patience)
            most = std::min(most.value_or(*patience), *patience - silence());
        std::array files{pollfd{.fd = STDIN_FILENO, .events = POLLIN},
                         pollfd{.fd = signals_.file(), .events = POLLIN}};
        const int ready =
            poll(files.data(), files.size(), most ? std::max(0, static_cast<int>(most->count())) : -1);
        if (files.front().revents != 0 && !listen())
            return {Input::Kind::leave};
        if (ready == 0 && patience && silence() >= *patience)
            decoder_.giveUp();
        return pending().value_or(Input());
    }

    /// False if the terminal has hung up.
    bool listen() {
        std::array<char, 4096> bytes{};
        const auto count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count <= 0)
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        decoder_.feed({bytes.data(), static_cast<std::size_t>(count)}, inTextField_);
        lastHeard_ = std::chrono::steady_clock::now();
        return true;
    }

    [[nodiscard]] Duration silence() const {
        return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - lastHeard_);
    }

    std::optional<Input> pending() {
        if (const auto signal = signals_.take()) {
            followSize();
            if (Signals::ends(*signal))
                return Input{Input::Kind::leave};
            return Input{*signal == SIGTSTP ? Input::Kind::suspend : Input::Kind::nothing};
        }
        auto input = decoder_.take();
        if (input && input->key == Key::endOfInput)
            return Input{Input::Kind::leave};
        if (input && input->key == Key::redraw) {
            clearok(curscr, true);
            return Input();
        }
        return input;
    }

    void suspend() override {
        giveBack();
        if (signals_.stopUntilInForeground())
            leave();
        else
            takeOver();
    }

    void takeOver() const {
        refresh();
        keypad(stdscr, true);
        followSize();
        askForReports(true);
    }

    void giveBack() const {
        askForReports(false);
        endwin();
    }

    /// Of pastes, and of presses, drags and releases in any column.
    void askForReports(bool wanted) const {
        const std::string end = wanted ? "h" : "l";
        if (hasMouse_)
            std::ignore = writeAll(STDOUT_FILENO, "\x1b[?1000;1002;1006" + end);
        // Few descriptions name the mode for pastes, but a terminal with such sequences skips those it lacks.
        if (const char* move = tigetstr("cup");
            move != nullptr && std::string_view(move).starts_with("\x1b["))
            std::ignore = writeAll(STDOUT_FILENO, "\x1b[?2004" + end);
    }

    static void followSize() {
        if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 &&
                            is_term_resized(size.ws_row, size.ws_col)) {
            resizeterm(size.ws_row, size.ws_col);
            clearok(curscr, true);
        }
    }

    Signals signals_; // first, so that ncurses installs no handlers of its own
    Abilities abilities_;
    bool hasUtf8_;
    InputDecoder decoder_;
    std::chrono::steady_clock::time_point lastHeard_;
    bool inTextField_ = false;
    bool hasMouse_ = false;
    Depth depth_ = Depth::none;
    SCREEN* terminal_ = nullptr;
};

} // namespace

std::unique_ptr<Screen> openTerminal() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0)
        return nullptr;
    auto screen = std::make_unique<CursesScreen>();
    return screen->open() ? std::move(screen) : nullptr;
}

} // namespace hanoi::fullscreen
