#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "words/game.hpp"

/// How to work the game: with a pointer, with keys, or by typing.
namespace hanoi::words {

namespace key {

inline constexpr Phrase enter = tr("key", "Enter");
inline constexpr Phrase escape = tr("key", "Esc");
inline constexpr Phrase space = tr("key", "Space");
inline constexpr Phrase tab = tr("key", "Tab");
inline constexpr const char* left = "←";
inline constexpr const char* right = "→";
inline constexpr const char* sideways = "← →";
inline constexpr const char* upOrDown = "↑ ↓";
inline constexpr const char* moreOrLess = "+ -";
inline constexpr char mute = 'M';

/// "A–C"
std::string pegs(const Rules& rules);

/// "A–C, 1–3"
std::string pegsAndNumbers(const Rules& rules);

} // namespace key

namespace caption {

inline constexpr Phrase howToPlay = tr("action", "How to play");
inline constexpr Phrase controls = tr("CONTROLS");
inline constexpr Phrase gotIt = tr("Got it");
inline constexpr Phrase lift = tr("Lift");
inline constexpr Phrase drop = tr("Drop");
inline constexpr Phrase putBack = tr("Put back");
inline constexpr Phrase goOn = tr("Go on");
inline constexpr Phrase choose = tr("Choose");
inline constexpr Phrase scroll = tr("Scroll");
inline constexpr Phrase menuPurpose = tr("Show the menu, with records, files and the lesson");

} // namespace caption

/// How the player moves the discs.
enum class Controls : std::uint8_t { pointer, keys, typed };

/// narrate(), with a word on the controls where a new player needs one.
Message guide(const Event& event, const Snapshot& game, std::string_view name, Controls controls);

Message howToMove(Controls controls);

struct Control {
    std::string input;
    std::string effect;
};

std::vector<Control> pointerControls(const Rules& rules);

inline constexpr Phrase howToType =
    tr("To move, type two pegs, such as A C. Type hint, help or quit at any time.");
inline constexpr Phrase howToTypeWithoutHints =
    tr("To move, type two pegs, such as A C. Type help or quit at any time.");
inline constexpr Phrase howToTypeInFull =
    tr("To move, type two pegs: ac, a c, 1 3 and a to c all move a disc from A to C. Or type one peg to lift "
       "its top disc, and then the peg to put it on. You can also name the disc, as in disc 1 to c, and type "
       "several moves on one line.");

struct CommandRow {
    std::string usage;
    char key = 0; ///< zero for none
    std::string_view purpose;
};

// Translators: Commands such as name, hint, help and quit are typed in English in every language.
inline constexpr Phrase nameUsage = tr("name NAME");
inline constexpr Phrase namePurpose = tr("Set the name for your records");
inline constexpr Phrase boardPurpose = tr("Show where the discs are");

/// "save FILE"
std::string withFile(std::string_view command);

/// The commands that can be typed, a line each.
std::vector<std::string> commandList(std::span<const CommandRow> commands);

/// A line each, in two columns.
std::vector<std::string> aligned(const std::vector<Control>& controls);

std::vector<std::string> watchControls();
std::vector<std::string> reviewControls();

std::vector<std::string> lessonControls();

/// The keys of the board and then the shortcuts, a line each.
std::vector<std::string> keyControls(const Rules& rules, std::span<const Control> shortcuts);

} // namespace hanoi::words
