#include "bridge/board_messages.hpp"

#include "bridge/scene_json.hpp"
#include "words/narrator.hpp"

namespace hanoi::web {

Frame frameIn(const Json& message) {
    return {{std::max(1.0, field<double>(message, "width")), std::max(1.0, field<double>(message, "height"))},
            std::max(0.5, field<double>(message, "unit"))};
}

Json describe(const scene::BoardController& controller) {
    const scene::Board& board = controller.board();
    const Position whole = wholePosition(board);
    const auto held = board.block == 1 ? board.held : std::nullopt;
    const auto pegName = [&](Peg peg) {
        return words::spoken::pegName(whole, peg, held,
                                      std::ranges::find(board.goalPegs, peg) != board.goalPegs.end());
    };
    return {{"name", words::spoken::boardName(whole, board.rules.pegCount(), held)},
            {"pegs", jsonOfEach(board.rules.pegs(), pegName)},
            {"playable", controller.playable()},
            {"holding", board.held.has_value()}};
}

BoardAnswer onBoard(scene::BoardController& board, const Json& message) {
    const auto name = field<std::string>(message, "name");
    const scene::Point point{field<double>(message, "x"), field<double>(message, "y")};
    const auto pointer = field<bool>(message, "finger") ? scene::Pointer::finger : scene::Pointer::mouse;
    BoardAnswer answer;
    if (name == "press") {
        answer.intent = board.press(point, pointer);
    } else if (name == "move") {
        board.move(point);
    } else if (name == "release") {
        answer.intent = board.release(point, pointer);
    } else if (name == "leave") {
        board.leave();
    } else if (name == "letGo") {
        answer.intent = board.letGo();
    } else if (name == "pick") {
        answer.intent = board.pick(message.contains("peg")
                                       ? std::optional(pegAt(indexIn(message, "peg") % limits::playablePegs))
                                       : std::nullopt);
    } else if (name == "aim" && board.playable()) {
        board.aimBy(static_cast<int>(std::clamp(field<double>(message, "by"), -1.0, 1.0)));
        answer.aimedAt = describe(board)["pegs"][indexOf(board.aim().value_or(Peg::a))].get<std::string>();
    }
    return answer;
}

Json frameOf(scene::BoardController& board, const Json& message, const scene::Theme& theme) {
    board.resize(frameIn(message).size);
    board.advance(scene::Seconds(field<double>(message, "passedMs") / 1000));
    constexpr std::array cursors{"default", "grab", "grabbing"};
    Json drawn;
    drawn["scene"] = jsonOf(board.draw(theme, field<bool>(message, "focused")));
    drawn["animating"] = board.animating();
    drawn["sounds"] = board.takeSounds(scene::Seconds(field<double>(message, "nowMs") / 1000));
    drawn["cursor"] = cursors.at(static_cast<std::size_t>(board.cursor()));
    return drawn;
}

} // namespace hanoi::web
