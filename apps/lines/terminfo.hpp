#pragma once

#include <optional>
#include <string>

namespace hanoi {

/// What the system's database says about a kind of terminal.
struct Terminfo {
    int colours = 0;
    bool movesCursor = false;
};

/// Nothing if it has no entry of that name. An entry is read once, before curses or the editor needs it.
std::optional<Terminfo> terminfoOf(const std::string& name);

/// Makes the C library take text for UTF-8, even if the user's locale is another or, as happens over ssh, is
/// not installed here.
bool useUtf8();

} // namespace hanoi
