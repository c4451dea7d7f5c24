#pragma once

#include "catalogue/catalogue.hpp"

/// The names of what a player can do.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase menu = tr("Menu");
inline constexpr Phrase close = tr("Close");
inline constexpr Phrase play = tr("the page of the game", "Play");
inline constexpr Phrase copy = tr("Copy");
inline constexpr Phrase paste = tr("Paste");
inline constexpr Phrase cancel = tr("Cancel");

} // namespace caption

struct ActionWords {
    Phrase label;
    Phrase brief; ///< one word, for where room is short
    Phrase purpose;
};

namespace action {

inline constexpr ActionWords undo{tr("action", "Undo"), tr("action", "Undo"), tr("Take back the last move")};
inline constexpr ActionWords redo{tr("action", "Redo"), tr("action", "Redo"),
                                  tr("Make the move that you took back")};
inline constexpr ActionWords restart{tr("action", "Restart"), tr("action", "Restart"),
                                     tr("Start this game again")};
inline constexpr ActionWords hint{tr("action", "Hint"), tr("action", "Hint"),
                                  tr("Get a hint; ask again for more")};
inline constexpr ActionWords watch{tr("action", "Watch"), tr("action", "Watch"),
                                   tr("Watch the solution from here")};
inline constexpr ActionWords review{tr("action", "Review"), tr("action", "Review"),
                                    tr("Go through the game that has ended")};
inline constexpr ActionWords newGame{tr("action", "New…"), tr("action", "New"),
                                     tr("Start another kind of game")};
inline constexpr ActionWords code{tr("action", "Copy the puzzle's code"), tr("action", "Code"),
                                  tr("Get this puzzle's code, to share it")};
inline constexpr ActionWords records{tr("action", "Records"), tr("action", "Records"),
                                     tr("Show the best results")};
inline constexpr ActionWords journey{tr("action", "Journey"), tr("action", "Journey"),
                                     tr("Go from stage to stage, one idea at a time")};
inline constexpr ActionWords daily{tr("action", "Daily puzzle"), tr("the daily puzzle, in one word", "Daily"),
                                   tr("See today's puzzle and your streak")};
inline constexpr ActionWords save{tr("action", "Save to a file…"), tr("action", "Save"),
                                  tr("Save this game to a file")};
inline constexpr ActionWords open{tr("action", "Open a file…"), tr("action", "Open"),
                                  tr("Open a saved game, a code or a move list")};
inline constexpr ActionWords help{tr("action", "How to play"), tr("action", "Help"),
                                  tr("Show the rules and the controls")};
inline constexpr ActionWords quit{tr("action", "Quit"), tr("action", "Quit"), tr("Leave the game")};

} // namespace action

} // namespace hanoi::words
