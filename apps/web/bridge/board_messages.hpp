#pragma once

#include "bridge/json.hpp"
#include "bridge/pictures.hpp"
#include "scene/board/controller.hpp"

/// The messages about a board, which are the same in a game and in a study.
namespace hanoi::web {

Frame frameIn(const Json& message);

/// For a screen reader, to which a block in the hand is as if on its peg.
Json describe(const scene::BoardController& controller);

struct BoardAnswer {
    std::optional<DiscIntent> intent;
    std::optional<std::string> aimedAt; ///< to be spoken
};

BoardAnswer onBoard(scene::BoardController& board, const Json& message);
Json frameOf(scene::BoardController& board, const Json& message, const scene::Theme& theme);

} // namespace hanoi::web
