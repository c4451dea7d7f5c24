#include <gmock/gmock.h>

#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// A copy of the program in a prefix of its own, with a stand-in for the page and one for xdg-open.
class Web : public testing::Test, public test::Shell {
protected:
    void SetUp() override {
        write("xdg-open", "#!/bin/sh\ncat \"$1\"\n");
        EXPECT_EQ(
            output(R"(mkdir -p "a #/bin" "a #/share/hanoi" && cp "`command -v hanoi`" xdg-open "a #/bin")"),
            "");
        EXPECT_EQ(output("chmod +x a*/bin/xdg-open && echo page >'a #/share/hanoi/hanoi.html'"), "");
    }

    [[nodiscard]] test::Finished web(const std::string& arguments) const {
        return run(R"(TMPDIR=$PWD PATH="$PWD/a #/bin:$PATH" hanoi web )" + arguments);
    }
};

TEST_F(Web, OpensThePageOrALinkToThePuzzle) {
    EXPECT_EQ(web("").out, "page\n");
    EXPECT_THAT(web("2 --pegs 4").out, EndsWith("/a%20%23/share/hanoi/hanoi.html#play/classic/4/AA/DD\">"));
}

TEST_F(Web, WritesThePageAndGivesTheAddressOfAPuzzle) {
    EXPECT_EQ(web("--html one.html").out, "");
    EXPECT_EQ(read("one.html"), "page\n");
    EXPECT_THAT(web("1 --html two.html").out,
                testing::MatchesRegex("file:///.*/two.html#play/classic/3/A/C\n"));
}

TEST_F(Web, AFailureNamesItsCause) {
    const auto expectFailure = [this](const std::string& arguments, const std::string& cause) {
        const auto [status, out, err] = web(arguments);
        EXPECT_EQ(status, 2) << arguments;
        EXPECT_THAT(err, HasSubstr(cause));
    };
    expectFailure("65", "64");
    expectFailure("--html no/page.html", "No such file");
    write("a #/bin/xdg-open", "#!/bin/sh\nexit 3\n");
    expectFailure("", "xdg-open");
    EXPECT_THAT(web("1").out, EndsWith("/hanoi.html#play/classic/3/A/C\n"));
    EXPECT_EQ(output("rm a*/share/hanoi/hanoi.html"), "");
    expectFailure("--html page.html", "./run web");
}

} // namespace
} // namespace hanoi
