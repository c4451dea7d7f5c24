#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <histedit.h>

#include "lines/signals.hpp"

namespace hanoi {

/// Reads lines on the terminal of standard input and output, with a shell's editing keys and a history.
class LineEditor {
public:
    /// Must have succeeded before one is made.
    static bool loadLibrary();

    explicit LineEditor(std::function<void(bool suspended)> onSuspend);
    LineEditor(const LineEditor&) = delete;
    LineEditor(LineEditor&&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    LineEditor& operator=(LineEditor&&) = delete;
    ~LineEditor() = default;

    /// Nothing at the end of the input. A signal has its usual effect, once the terminal is restored.
    std::optional<std::string> read(std::string prompt);

private:
    static LineEditor& of(EditLine* editor);
    static char* giveThePrompt(EditLine* editor);
    static int giveACharacter(EditLine* editor, wchar_t* character);

    bool readByte();
    void obey(int signal);

    std::function<void(bool)> onSuspend_;
    std::unique_ptr<History, decltype(&history_end)> history_;
    std::unique_ptr<EditLine, decltype(&el_end)> editor_;
    std::optional<Signals> signals_; // while a line is read; libedit's own would pass them to the whole job
    std::optional<int> endingSignal_;
    std::string prompt_;
    std::string undecoded_;
    bool typedAhead_ = false;
};

} // namespace hanoi
