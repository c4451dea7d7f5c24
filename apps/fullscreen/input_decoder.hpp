#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "fullscreen/input.hpp"
#include "play/stopwatch.hpp"

namespace hanoi::fullscreen {

/// Turns what a terminal sends into inputs, in order, however it is cut into pieces. The decoder of ncurses
/// merges clicks that arrive together, and knows neither Alt nor the rest of a key that comes late.
class InputDecoder {
public:
    /// Takes bytes that arrived together. Unless a text field awaits them, those that read like prose are a
    /// paste from a terminal that does not mark its pastes.
    void feed(std::string_view bytes, bool inTextField);

    std::optional<Input> take();

    /// How long a silence must last before giveUp(), if something is unfinished.
    [[nodiscard]] std::optional<Duration> patience() const;
    void giveUp();

private:
    void decode(char byte);
    void decodeSequence();
    void finishPaste();
    void press(Key key);

    std::deque<Input> inputs_;
    std::string sequence_; // from its escape byte on, while it is unfinished
    std::optional<std::string> paste_;
    bool escapeGiven_ = false; // as the key Esc, though it may yet turn out to begin a sequence
};

} // namespace hanoi::fullscreen
