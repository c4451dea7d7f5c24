#pragma once

#include "core/text.hpp"
#include "lines/console.hpp"

namespace hanoi {

inline constexpr std::string_view typedStart = "«";
inline constexpr std::string_view typedEnd = "»";

/// Types prepared lines, and keeps the screen with each of them between « and ».
class ScriptedConsole final : public Console {
public:
    explicit ScriptedConsole(std::vector<std::string> lines, Abilities abilities = {})
        : lines_(std::move(lines)), abilities_(abilities) {}

    [[nodiscard]] Abilities abilities() const override { return abilities_; }
    [[nodiscard]] Result<void> status() const override { return {}; }
    void write(std::string_view output) override { screen_ += output; }

    Result<std::optional<std::string>> readLine() override {
        if (next_ == lines_.size()) {
            screen_ += "^D\n";
            return std::nullopt;
        }
        screen_.append(typedStart).append(text::printable(lines_[next_])).append(typedEnd) += '\n';
        return lines_[next_++];
    }

    /// The player lets three steps pass before typing.
    bool awaitInput(Duration /*most*/) override { return ++waits_ % 4 == 0; }

    [[nodiscard]] const std::string& screen() const { return screen_; }

private:
    std::vector<std::string> lines_;
    std::size_t next_ = 0;
    std::size_t waits_ = 0;
    Abilities abilities_;
    std::string screen_;
};

} // namespace hanoi
