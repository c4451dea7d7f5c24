#include <algorithm>

#include "cli/front_end.hpp"
#include "cli/language_option.hpp"
#include "cli/output.hpp"
#include "core/text.hpp"
#include "native/files.hpp"
#include "print/handout.hpp"
#include "words/course.hpp"
#include "words/lesson_text.hpp"
#include "words/print.hpp"

namespace hanoi::cli {

namespace {

constexpr Option listOption{"--list", "", words::help::listChapters};
constexpr Option handoutOption{"--html", "FILE", words::paper::handoutOption};
constexpr Option noAnswersOption{"--no-answers", "", words::paper::noAnswersOption};
constexpr Option lectureOption{"--lecture", "", words::lectureOption};
constexpr Option resetOption{"--reset", "", words::resetOption};

Result<ExitCode> listChapters() {
    HANOI_TRY(progress, playerStore(StorePurpose::look)->setting(lesson::Course::setting));
    return print(text::join(words::chapterList(lesson::Course(progress.value_or(""))), "\n") + '\n');
}

/// Refuses what was typed and could have no effect beside `option`.
Result<void> onlyWith(const Option& option, std::initializer_list<std::string_view> others,
                      const Arguments& arguments) {
    for (const auto& [name, value] : arguments.values)
        if (name != option.name && name != languageOption().name && std::ranges::count(others, name) == 0)
            return fail(Fault::conflictingOptions, {{"one", name}, {"other", option.name}});
    return {};
}

Result<ExitCode> resetProgress(const Arguments& arguments) {
    HANOI_CHECK(onlyWith(resetOption, {}, arguments));
    const auto store = playerStore(StorePurpose::play);
    HANOI_TRY(progress, store->setting(lesson::Course::setting));
    lesson::Course course(progress.value_or(""));
    course.reset();
    HANOI_CHECK(store->remember(lesson::Course::setting, course.progress()));
    return print(std::string(words::progressForgotten) + '\n');
}

Result<ExitCode> writeHandout(const std::string& file, const Arguments& arguments) {
    HANOI_CHECK(onlyWith(handoutOption, {noAnswersOption.name, lectureOption.name}, arguments));
    const lesson::Route& usual = arguments[lectureOption] ? lesson::lecture() : lesson::wholeLesson();
    HANOI_TRY(route, arguments.operands.empty() ? usual : lesson::routeNamed(arguments.operands.front()));
    HANOI_CHECK(replaceFile(file, paper::handout(route, !arguments[noAnswersOption])));
    return ExitCode::done;
}

Result<ExitCode> learn(const Arguments& arguments) {
    for (const Option& option : {lectureOption, resetOption})
        if (arguments[option] && !arguments.operands.empty())
            return fail(Fault::conflictingOptions,
                        {{"one", arguments.operands.front()}, {"other", option.name}});
    if (arguments[resetOption])
        return resetProgress(arguments);
    if (const auto file = arguments[handoutOption])
        return writeHandout(*file, arguments);
    if (arguments[noAnswersOption])
        return fail(Fault::noHandoutFile);
    Launch launch{.activity = Launch::Activity::learn, .lecture = arguments[lectureOption].has_value()};
    if (!arguments.operands.empty()) {
        HANOI_TRY(chapter, lesson::chapterNamed(arguments.operands.front()));
        launch.chapter = chapter;
    }
    if (!arguments[listOption])
        return openGame(launch, arguments, Ui::window);
    if (launch.lecture)
        return fail(Fault::conflictingOptions, {{"one", listOption.name}, {"other", lectureOption.name}});
    return listChapters();
}

} // namespace

Command learnCommand() {
    return {"learn", words::help::learn(), Takes::chapter,
            withFrontEndOptions({listOption, lectureOption, resetOption, handoutOption, noAnswersOption},
                                Ui::window),
            learn};
}

} // namespace hanoi::cli
