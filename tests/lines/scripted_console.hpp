#pragma once

#include <gtest/gtest.h>

#include "core/text.hpp"
#include "lines/line_mode.hpp"
#include "support/fake_ports.hpp"

namespace hanoi {

inline constexpr std::string_view typedStart = "«";
inline constexpr std::string_view typedEnd = "»";

/// In place of a line: Ctrl-Z, a minute, and fg.
inline constexpr std::string_view ctrlZ = "\x1a";

/// Types prepared lines, and keeps the screen with each of them between « and ». A line takes a second.
class ScriptedConsole final : public Console {
public:
    ScriptedConsole(test::FakeClock& clock, std::vector<std::string> lines, Abilities abilities)
        : clock_(clock), lines_(std::move(lines)), abilities_(abilities) {}

    [[nodiscard]] Abilities abilities() const override { return abilities_; }
    [[nodiscard]] Result<void> status() const override { return {}; }
    void write(std::string_view output) override { screen_ += output; }

    Result<std::optional<std::string>> readLine() override {
        for (; next_ < lines_.size() && lines_[next_] == ctrlZ; ++next_) {
            onSuspend(true);
            clock_.pass(std::chrono::minutes(1));
            onSuspend(false);
        }
        clock_.pass(std::chrono::seconds(1));
        if (next_ == lines_.size()) {
            screen_ += "^D\n";
            return std::nullopt;
        }
        screen_.append(typedStart).append(text::printable(lines_[next_])).append(typedEnd) += '\n';
        return lines_[next_++];
    }

    /// The player lets three steps pass before typing.
    bool awaitInput(Duration most) override {
        const bool typed = ++waits_ % 4 == 0;
        clock_.pass(typed ? Duration() : most);
        return typed;
    }

    [[nodiscard]] const std::string& screen() const { return screen_; }

private:
    test::FakeClock& clock_;
    std::vector<std::string> lines_;
    std::size_t next_ = 0;
    std::size_t waits_ = 0;
    Abilities abilities_;
    std::string screen_;
};

/// Runs line mode, as often as wanted, on one player's data.
struct Terminal {
    test::FakeClock clock;
    test::Memory memory;
    std::unique_ptr<app::Jobs> jobs = slowJobs();
    app::LogSink log;
    std::optional<Style> style = Style::ascii();

    /// None is done unless it is waited for.
    static std::unique_ptr<app::Jobs> slowJobs() {
        auto slow = std::make_unique<test::FakeJobs>();
        slow->setPrompt(false);
        return slow;
    }

    std::string run(const app::Launch& launch, std::vector<std::string> lines, Abilities abilities = {}) {
        ScriptedConsole console(clock, std::move(lines), abilities);
        app::App app({clock, *jobs, std::make_unique<test::FakeStore>(memory), log}, app::Controls::typed);
        EXPECT_TRUE(runLines(launch, app, console, style));
        return console.screen();
    }
};

} // namespace hanoi
