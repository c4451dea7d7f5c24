#include "fullscreen/input_decoder.hpp"

#include <map>

#include <gmock/gmock.h>

namespace hanoi::fullscreen {
namespace {

constexpr std::string_view longSilence;

/// The inputs as text: typed bytes stand for themselves, and everything else is in angle brackets.
std::string decoded(const std::vector<std::string_view>& pieces, bool inTextField = false) {
    InputDecoder decoder;
    for (const std::string_view piece : pieces) {
        if (!piece.empty())
            decoder.feed(piece, inTextField);
        else if (decoder.patience())
            decoder.giveUp();
    }
    const std::map<Key, std::string> keys{{Key::up, "<up>"}, {Key::left, "<left>"}, {Key::escape, "<esc>"}};
    const std::map<Input::Kind, std::string> deeds{
        {Input::Kind::press, "<press "}, {Input::Kind::drag, "<drag "}, {Input::Kind::release, "<release "}};
    std::string all;
    while (const auto input = decoder.take()) {
        if (input->kind == Input::Kind::paste)
            all += "<paste " + input->text + ">";
        else if (input->kind != Input::Kind::key)
            all += deeds.at(input->kind) + std::to_string(input->place.x) + "," +
                   std::to_string(input->place.y) + ">";
        else
            all +=
                keys.contains(input->key) ? keys.at(input->key) : std::string{static_cast<char>(input->key)};
    }
    return all;
}

TEST(InputDecoder, GivesTheSameWhereverTheBytesAreCut) {
    const std::string_view bytes = "a\033OA\033[D\033[M #$\033[M##$\033[<0;300;2M\033[<32;9;2M\033[<0;9;2m"
                                   "\033[200~r\033[Aq\033[201~\033Oq\033Ok\033OM\033[1;5A\033[[Ab";
    for (std::size_t cut = 1; cut < bytes.size(); ++cut)
        EXPECT_EQ(decoded({bytes.substr(0, cut), bytes.substr(cut)}),
                  "a<up><left><press 2,3><release 2,3><press 299,1><drag 8,1><release 8,1>"
                  "<paste r\033[Aq>1+\nb")
            << cut;
}

TEST(InputDecoder, TakesTheLateRestOfAKeyForNoLetter) {
    EXPECT_EQ(decoded({"\033", longSilence, "[D"}), "<esc><left>");
    EXPECT_EQ(decoded({"\033", longSilence, longSilence, "O", "D"}), "<esc><left>");
}

TEST(InputDecoder, TellsEscFromAlt) {
    EXPECT_EQ(decoded({"\033r\033ëa"}), "a");
    EXPECT_EQ(decoded({"\033", "r"}), "<esc>r");
    EXPECT_EQ(decoded({"\033\033", longSilence, "r"}), "<esc><esc>r");
    EXPECT_EQ(decoded({"\033", longSilence, "O", longSilence, "a"}), "<esc>Oa");
}

TEST(InputDecoder, GuessesAnUnmarkedPasteOnlyOutsideATextField) {
    EXPECT_EQ(decoded({"a bad crab"}), "<paste a bad crab>");
    EXPECT_EQ(decoded({"a bad crab\r"}, true), "a bad crab\n");
    EXPECT_EQ(decoded({"acabcbacbabcac", "a c"}), "acabcbacbabcaca c");
}

TEST(InputDecoder, EndsAPasteWhoseEndIsLost) {
    EXPECT_EQ(decoded({"\033[200~ab", longSilence, "q"}), "<paste ab>q");
}

} // namespace
} // namespace hanoi::fullscreen
