#include "native/changes.hpp"

#include <gmock/gmock.h>

#include "support/values.hpp"

namespace hanoi {
namespace {

/// The lines of a game in which the smallest disc goes to and fro.
std::vector<std::string> linesOfAGame(std::size_t moves) {
    Changes changes;
    StoredGame stored{.slot = {.id = 7}};
    std::vector<std::string> lines;
    for (std::size_t made = 0; made < moves; ++made) {
        stored.game.history.push_back(test::move(made % 2 == 0 ? "AB" : "BA"));
        ++stored.game.moves;
        ++stored.slot.revision;
        lines.push_back(changes.put(stored, made));
    }
    return lines;
}

TEST(Changes, TakeAShortLineAMoveHoweverLongTheGame) {
    EXPECT_EQ(linesOfAGame(1000).back(), R"(["moves",7,1000,0,999,"BA",1000,0,null])"
                                         "\n");
}

TEST(Changes, KeepEveryWholeLineBeforeACut) {
    std::string whole;
    std::size_t moves = 0;
    for (const std::string& line : linesOfAGame(4)) {
        for (std::size_t cut = 0; cut + 1 < line.size(); ++cut) {
            const Changes read = Changes::parse(whole + line.substr(0, cut) + std::string(9, '\0'));
            EXPECT_EQ(read.games.empty() ? 0 : read.games.at(7).game.moves, moves);
        }
        whole += line;
        ++moves;
    }
}

} // namespace
} // namespace hanoi
