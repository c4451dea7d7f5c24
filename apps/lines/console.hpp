#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/problem.hpp"
#include "play/stopwatch.hpp"
#include "text_art/picture.hpp"
#include "text_art/style.hpp"
#include "words/game.hpp"
#include <functional>

namespace hanoi {

/// What an output can show.
struct Abilities {
    Colours colours = Colours::none;
    bool unicode = false;
    std::size_t columns = 80;
    std::size_t rows = 24;
    bool piped = false; ///< its input is no terminal, so nobody is waiting for the answers
};

/// Those of standard output, from its terminal, terminfo, COLORTERM, NO_COLOR and the locale.
Abilities detectAbilities();

Style fittingStyle(const Abilities& abilities);

/// In the terminal's own green or red, which its theme keeps readable.
std::string inTone(std::string text, words::Tone tone, const Abilities& abilities);

/// Typed after a text of several lines.
inline constexpr std::string_view endOfPaste = "check";

/// Where line mode talks with the player.
class Console {
public:
    Console() = default;
    Console(const Console&) = delete;
    Console(Console&&) = delete;
    Console& operator=(const Console&) = delete;
    Console& operator=(Console&&) = delete;
    virtual ~Console() = default;

    [[nodiscard]] virtual Abilities abilities() const = 0;
    virtual void write(std::string_view output) = 0;

    /// Writes a paragraph, broken to the width.
    virtual void say(std::string_view paragraph, words::Tone tone);
    virtual void show(const Picture& picture);

    /// Starts an empty page, under the same heading if the title is empty. False if this console only
    /// scrolls.
    virtual bool turnPage(std::string_view /*title*/, std::string_view /*place*/) { return false; }

    /// The next line, or nothing once the player has left or the console has failed. A line that is too long
    /// is refused and skipped. The cursor ends up at the start of a new row.
    virtual Result<std::optional<std::string>> readLine() = 0;

    /// Waits at most this long. True as soon as readLine() has something to give, the end included.
    virtual bool awaitInput(Duration most) = 0;

    /// The first failure to read or write.
    [[nodiscard]] virtual Result<void> status() const = 0;

    /// Called with true before Ctrl-Z at a prompt stops the program, and with false when it goes on.
    std::function<void(bool)> onSuspend;

    /// While it is set, a console that can tell a paste from typing gives its lines, and then endOfPaste.
    bool wantsPaste = false;
};

class LineEditor;

/// Standard input and output, with line editing where both are a terminal. While it exists, Ctrl-C ends the
/// input instead of the program.
class StandardConsole final : public Console {
public:
    StandardConsole();
    StandardConsole(const StandardConsole&) = delete;
    StandardConsole(StandardConsole&&) = delete;
    StandardConsole& operator=(const StandardConsole&) = delete;
    StandardConsole& operator=(StandardConsole&&) = delete;
    ~StandardConsole() override;

    [[nodiscard]] Abilities abilities() const override { return detectAbilities(); }
    void write(std::string_view output) override;
    Result<std::optional<std::string>> readLine() override;
    bool awaitInput(Duration most) override;
    [[nodiscard]] Result<void> status() const override { return status_; }

private:
    void send(std::string_view output);
    Result<std::optional<std::string>> editLine();
    std::optional<char> readByte();

    std::unique_ptr<LineEditor> editor_;
    std::string prompt_; ///< an unfinished row, kept back for the editor to write
    void (*formerHandler_)(int) = nullptr;
    bool ended_ = false;
    bool skipping_ = false; ///< the rest of a line that was too long
    Result<void> status_;
};

} // namespace hanoi
