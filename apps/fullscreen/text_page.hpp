#pragma once

#include <deque>
#include <variant>

#include "fullscreen/bars.hpp"
#include "fullscreen/screen.hpp"
#include "lines/console.hpp"

namespace hanoi::fullscreen {

/// A console on the screen, so that the parts of line mode can run there: text that scrolls and follows a
/// resize, over a line to type in. Esc ends the input.
class TextPage final : public Console {
public:
    /// A key that stands for a typed line.
    struct Command {
        Button button;
        std::string_view line;
    };

    /// Asked for each picture, since a line that is typed may change the language.
    using Commands = std::function<std::vector<Command>()>;

    TextPage(
        Screen& screen, std::string_view title, Commands commands = [] { return std::vector<Command>(); })
        : screen_(screen), title_(title), commands_(std::move(commands)) {}

    [[nodiscard]] Abilities abilities() const override;
    void write(std::string_view output) override;
    void say(std::string_view paragraph, words::Tone tone) override;
    void show(const Picture& picture) override;
    bool turnPage(std::string_view title, std::string_view place) override;
    Result<std::optional<std::string>> readLine() override;
    bool awaitInput(Duration /*most*/) override { return true; }
    [[nodiscard]] Result<void> status() const override { return {}; }

    /// Shows the page from its top, until it is closed.
    void read();

    /// The last paragraph, if it has not been on the screen.
    [[nodiscard]] std::optional<words::Message> unread() const;
    [[nodiscard]] bool escaped() const { return escaped_; }

private:
    struct Paragraph {
        std::string text;
        words::Tone tone = words::Tone::plain;
    };
    using Line = std::variant<Paragraph, Row>;

    [[nodiscard]] Area body() const;
    Canvas draw(std::vector<Button> buttons);
    void drawPrompt(Canvas& canvas, std::string_view typed) const;
    void scroll(Key key);

    Screen& screen_;
    std::string title_;
    std::string place_;
    Commands commands_;
    std::vector<Line> lines_;
    std::deque<std::string> pasted_; ///< lines that are still to be read
    std::string prompt_;             // what has been written since the last whole line
    std::size_t seen_ = 0;
    int top_ = 0; // the first row in view
    int promptRow_ = 0;
    bool escaped_ = false;
};

} // namespace hanoi::fullscreen
