#include "cli/front_end.hpp"
#include "cli/output.hpp"
#include "core/text.hpp"
#include "native/files.hpp"
#include "print/handout.hpp"
#include "words/lesson_text.hpp"
#include "words/print.hpp"

namespace hanoi::cli {

namespace {

constexpr Option listOption{"--list", "", words::help::listChapters};
constexpr Option handoutOption{"--html", "FILE", words::paper::handoutOption};

Result<ExitCode> listChapters() {
    HANOI_TRY(progress, playerStore(StorePurpose::look)->setting(lesson::Course::setting));
    return print(text::join(words::chapterList(lesson::Course(progress.value_or(""))), "\n") + '\n');
}

/// The handout is the whole lesson, so nothing else that was typed could have an effect.
Result<ExitCode> writeHandout(const std::string& file, const Arguments& arguments) {
    std::vector<std::string> others = arguments.operands;
    for (const auto& [name, value] : arguments.values)
        if (name != handoutOption.name)
            others.emplace_back(name);
    if (!others.empty())
        return fail(Fault::conflictingOptions, {{"one", others.front()}, {"other", handoutOption.name}});
    HANOI_CHECK(replaceFile(file, paper::handout(lesson::chapters())));
    return ExitCode::done;
}

Result<ExitCode> learn(const Arguments& arguments) {
    if (const auto file = arguments[handoutOption])
        return writeHandout(*file, arguments);
    Launch launch{.activity = Launch::Activity::learn};
    if (!arguments.operands.empty()) {
        HANOI_TRY(chapter, lesson::chapterNamed(arguments.operands.front()));
        launch.chapter = chapter;
    }
    return arguments[listOption] ? listChapters() : openGame(launch, arguments, Ui::window);
}

} // namespace

Command learnCommand() {
    return {"learn", words::help::learn(), Takes::chapter,
            withFrontEndOptions({listOption, handoutOption}, Ui::window), learn};
}

} // namespace hanoi::cli
