#include <gmock/gmock.h>

#include "catalogue/catalogue.hpp"
#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;

class Languages : public testing::Test {
protected:
    /// As a worksheet states it.
    [[nodiscard]] std::string languageOf(const std::string& environment,
                                         const std::string& option = {}) const {
        return shell.output("env " + environment + " hanoi worksheet --seed 1 --html w.html " + option +
                            R"sh( && sed -n 's/<html lang="\(.*\)">/\1/p' w.html | tr -d '\n')sh");
    }

    [[nodiscard]] std::string choose(std::string_view code) const {
        return shell.output("hanoi --ui spoken", "language " + std::string(code) + "\nquit\n");
    }

    test::Shell shell;
};

TEST_F(Languages, TheOptionOutranksTheChoiceWhichOutranksTheEnvironment) {
    EXPECT_EQ(languageOf(""), "en");
    EXPECT_EQ(languageOf("LANG=pt_BR.UTF-8"), "pt");
    EXPECT_EQ(languageOf("LANG=pt_BR LC_MESSAGES=zh_TW"), "zh");
    EXPECT_EQ(languageOf("LC_MESSAGES=zh_TW LC_ALL=de_AT@euro"), "de");
    EXPECT_EQ(languageOf("LANG=de_DE LC_ALL=C"), "en");
    EXPECT_EQ(languageOf("LC_ALL=de_AT LANGUAGE=sv:ko:fr"), "ko");
    EXPECT_THAT(choose("Русский"), HasSubstr("Русский"));
    EXPECT_EQ(languageOf("LANGUAGE=ko"), "ru");
    EXPECT_EQ(languageOf("LANGUAGE=ko", "--lang JA"), "ja");
    EXPECT_EQ(languageOf(""), "ru");
}

TEST_F(Languages, AnUnknownOneIsAnErrorThatListsThem) {
    for (const std::string call :
         {"hanoi count 3 --lang tlh", "hanoi --lang tlh records --json", "hanoi --lang="}) {
        const auto [status, out, err] = shell.run(call);
        EXPECT_EQ(status, 2);
        EXPECT_THAT(err, HasSubstr("en, de, es, fr, id, ja, ko, pt, ru, zh"));
    }
    EXPECT_THAT(choose("tlh"), HasSubstr("en, de, es"));
}

TEST_F(Languages, OutputForScriptsNeverChanges) {
    shell.write("batch", R"({"puzzle": 3, "answer": "I cannot."})"
                         "\n{\n");
    const std::string calls = R"(
        mkdir -p class; echo 'No idea.' >class/ann; echo 'A B A B' >class/bo; printf '\211PNG\r\n' >class/cy
        hanoi count 64 $lang; hanoi count 30 --pegs 4 --json $lang; hanoi scramble 5 --seed 1 $lang
        hanoi solve 2; hanoi solve 2 --format csv $lang; hanoi show 4 --after 5 --format position $lang
        hanoi check class --json $lang; hanoi check class --per-folder --csv $lang; hanoi check --batch batch $lang
        hanoi check class --out marks.csv $lang >/dev/null; cat marks.csv
        hanoi records --csv $lang; printf 'C A\nwhat\n' | hanoi play 2 --ui json $lang
        rm -f log; printf 'C A\nA B\nhint\n' | hanoi play 5 --ui lines --log log $lang >/dev/null
        sed 's/[0-9]//g' log; rm -r data)";
    const std::string english = shell.run(calls).out;
    ASSERT_THAT(english, HasSubstr("It is a picture"));
    for (const words::Language& language : words::languages().subspan(1)) {
        const std::string code(language.code);
        EXPECT_EQ(shell.run(("export LANGUAGE=" + code + R"(; lang="--lang $LANGUAGE")").append(calls)).out,
                  english);
        ASSERT_THAT(choose(code), HasSubstr(language.name));
        EXPECT_EQ(shell.run(calls).out, english);
    }
}

TEST_F(Languages, CheckReadsWhatSolveWrites) {
    for (const words::Language& language : words::languages().subspan(1)) {
        const std::string solve = "hanoi solve --lang " + std::string(language.code);
        EXPECT_THAT(shell.output(solve + " 1"), testing::Not(HasSubstr("Move disc")));
        for (const char* rest :
             {" 1 | hanoi check", " 11 | hanoi check", " 6 --pegs 4 | hanoi check --pegs 4"})
            EXPECT_THAT(shell.output(solve + rest + " --json"), HasSubstr(R"("verdict":"optimal")"))
                << solve << rest;
    }
}

} // namespace
} // namespace hanoi
