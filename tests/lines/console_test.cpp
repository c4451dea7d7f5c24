#include "lines/console.hpp"

#include <csignal>
#include <map>
#include <thread>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/limits.hpp"
#include "native/files.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using testing::ElementsAre;

/// Puts an open file in the place of a standard one for a while, and closes it afterwards.
class Redirect {
public:
    Redirect(int standard, int file) : standard_(standard), former_(dup(standard)) {
        dup2(file, standard);
        close(file);
    }
    Redirect(const Redirect&) = delete;
    Redirect& operator=(const Redirect&) = delete;
    ~Redirect() {
        dup2(former_, standard_);
        close(former_);
    }

private:
    int standard_;
    int former_;
};

/// Standard input is a pipe that stays open until `finish`.
class PipedConsole : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(pipe(ends_.data()), 0);
        input_.emplace(STDIN_FILENO, ends_[0]);
    }
    void TearDown() override { finish(); }

    void type(std::string_view bytes) { ASSERT_FALSE(writeAll(ends_[1], bytes)); }
    void finish() { close(std::exchange(ends_[1], -1)); }

    std::vector<std::string> readAll() {
        const Redirect output(STDOUT_FILENO, open("/dev/null", O_WRONLY));
        std::vector<std::string> lines;
        for (auto line = console.readLine(); !line || *line; line = console.readLine())
            lines.push_back(line ? **line : "refused");
        return lines;
    }

    StandardConsole console;

private:
    std::array<int, 2> ends_{};
    std::optional<Redirect> input_;
};

TEST_F(PipedConsole, ReadsLinesWithAnyEnding) {
    type("one\r\n\ntwo\nlast");
    finish();
    EXPECT_THAT(readAll(), ElementsAre("one", "", "two", "last"));
}

TEST_F(PipedConsole, AwaitsInputOnlyUntilThereIsSome) {
    EXPECT_FALSE(console.awaitInput(Duration(1)));
    type("\n");
    EXPECT_TRUE(console.awaitInput(std::chrono::hours(1)));
}

TEST_F(PipedConsole, WaitsForAnInputThatDoesNotBlock) {
    fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
    const std::jthread player([this] {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        type("late\n");
        finish();
    });
    EXPECT_THAT(readAll(), ElementsAre("late"));
    EXPECT_TRUE(console.status());
}

TEST_F(PipedConsole, SkipsALineThatIsTooLong) {
    const std::string longest(limits::typedLineBytes, 'x');
    type(longest + "\r\n" + longest + "x\n" + longest + longest + "xx\nnext\n");
    finish();
    EXPECT_THAT(readAll(), ElementsAre(longest, "refused", "refused", "next"));
}

TEST_F(PipedConsole, EndsOnAnInterruptBeforeTheRead) {
    type("never read\n");
    std::raise(SIGINT);
    EXPECT_THAT(readAll(), ElementsAre());
    EXPECT_TRUE(console.status());
}

TEST_F(PipedConsole, EndsOnAnInterruptDuringTheRead) {
    const std::jthread player([reader = pthread_self()] {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        pthread_kill(reader, SIGINT);
    });
    EXPECT_THAT(readAll(), ElementsAre());
    EXPECT_TRUE(console.status());
}

TEST_F(PipedConsole, StopsReadingOnceItCannotWrite) {
    type("never read\n");
    {
        const Redirect output(STDOUT_FILENO, open("/dev/full", O_WRONLY));
        console.write("Hello");
    }
    EXPECT_THAT(readAll(), ElementsAre());
    EXPECT_EQ(test::faultOf(console.status()), Fault::cannotWrite);
}

Abilities abilitiesOf(int output, std::map<std::string, std::string> variables) {
    for (const char* name : {"TERM", "COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"})
        setenv(name, variables[name].c_str(), 1);
    const Redirect redirect(STDOUT_FILENO, output);
    return detectAbilities();
}

int terminal() {
    const int opened = posix_openpt(O_RDWR | O_NOCTTY);
    const winsize size{.ws_row = 24, .ws_col = 57};
    ioctl(opened, TIOCSWINSZ, &size);
    return opened;
}

TEST(Abilities, ChooseUnicodeForAColourTerminalThatHasIt) {
    const Abilities found = abilitiesOf(terminal(), {{"TERM", "xterm-256color"}, {"LANG", "de_DE.UTF-8"}});
    EXPECT_EQ(found.colours, Colours::palette);
    EXPECT_EQ(found.columns, 57U);
    EXPECT_EQ(fittingStyle(found), Style::unicode());
    EXPECT_EQ(abilitiesOf(terminal(), {{"TERM", "xterm"}, {"COLORTERM", "truecolor"}}).colours,
              Colours::full);
    EXPECT_FALSE(abilitiesOf(terminal(), {{"TERM", "xterm"}, {"LC_ALL", "C"}, {"LANG", "C.utf8"}}).unicode);
}

TEST(Abilities, HaveTheColoursThatTerminfoLists) {
    for (const auto& [name, colours] : {std::pair{"vte-256color", Colours::palette},
                                        {"newer-than-terminfo", Colours::palette},
                                        {"linux", Colours::basic},
                                        {"ansi", Colours::basic},
                                        {"xterm-mono", Colours::none},
                                        {"vt100", Colours::none},
                                        {"", Colours::none}})
        EXPECT_EQ(abilitiesOf(terminal(), {{"TERM", name}}).colours, colours) << name;
}

TEST(Abilities, ChoosePlainTextElsewhere) {
    for (const Abilities& found : {
             abilitiesOf(terminal(), {{"TERM", "xterm"}, {"LANG", "C.UTF-8"}, {"NO_COLOR", "1"}}),
             abilitiesOf(terminal(), {{"TERM", "dumb"}, {"LANG", "C.UTF-8"}}),
             abilitiesOf(open("/dev/null", O_WRONLY), {{"TERM", "xterm"}, {"LANG", "C.UTF-8"}}),
         }) {
        EXPECT_EQ(found.colours, Colours::none);
        EXPECT_EQ(fittingStyle(found), Style::ascii());
    }
}

} // namespace
} // namespace hanoi
