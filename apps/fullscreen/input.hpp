#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace hanoi::fullscreen {

/// A cell of the screen, from 0 at the top left.
struct Place {
    int x = 0;
    int y = 0;
};

/// The values below `up` are the bytes of typed text.
enum class Key : std::uint16_t {
    none = 0,
    endOfInput = 4,
    tab = '\t',
    enter = '\n',
    redraw = '\f',
    clearLine = 21,
    escape = 27,
    space = ' ',
    backspace = 127,
    up = 256,
    down = 257,
    left = 258,
    right = 259,
    home = 260,
    end = 261,
    pageUp = 262,
    pageDown = 263,
};

constexpr Key keyOf(char byte) {
    return static_cast<Key>(static_cast<unsigned char>(byte));
}

/// The byte of text that a key types, if it types one.
constexpr std::optional<char> byteOf(Key key) {
    const bool types = key >= Key::space && key < Key::up && key != Key::backspace;
    return types ? std::optional(static_cast<char>(key)) : std::nullopt;
}

/// The same in upper case, as keys are labelled, and zero for none.
constexpr char shortcutOf(Key key) {
    const char byte = byteOf(key).value_or('\0');
    return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
}

struct Input {
    /// `nothing` asks for a new picture: time has passed, the size has changed or a search has ended.
    enum class Kind : std::uint8_t { nothing, key, paste, press, drag, release, suspend, leave };

    Kind kind = Kind::nothing;
    Key key = Key::none;
    Place place;
    std::string text; ///< of a paste, as it came
};

} // namespace hanoi::fullscreen
