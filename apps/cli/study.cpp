#include <filesystem>

#include "app/program_study.hpp"
#include "app/study_desk.hpp"
#include "cli/json_ui.hpp"
#include "cli/output.hpp"
#include "cli/page.hpp"
#include "native/clock.hpp"
#include "native/decoding.hpp"
#include "native/folders.hpp"
#include "native/result_files.hpp"
#include "native/thread_jobs.hpp"
#include "notation/values.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

namespace {

constexpr std::array<std::string_view, 1> studyUis{"json"};

constexpr Option studyHtml{"--html", "FILE", words::help::studyHtml};
constexpr Option studyUi{"--ui", "UI", words::help::studyUi, studyUis};
constexpr Option participantOption{"--participant", "ID", words::help::participant};
constexpr Option studyOut{"--out", "DIR", words::help::studyOut};
constexpr Option stopAfterOption{"--stop-after", "N", words::help::stopAfter};
constexpr Option shuffleOption{"--shuffle", "SEED", words::help::shuffle};
constexpr Option collectOption{"--collect", "FOLDER", words::help::collect};
constexpr Option movesOption{"--moves", "", words::help::collectMoves};

Result<void> refuseBeside(const Option& chosen, const Arguments& arguments,
                          std::initializer_list<Option> others) {
    for (const Option& other : others)
        if (arguments[other])
            return fail(Fault::conflictingOptions, {{"one", other.name}, {"other", chosen.name}});
    return {};
}

Result<std::string> textOfPlan(const std::string& path) {
    HANOI_TRY(file, File::openToRead(path));
    HANOI_TRY(bytes, readAll(file.source(), limits::planBytes));
    HANOI_CHECK(study::refuseWorkbook(bytes));
    return readAll(decoded(hanoi::bytesOf(bytes)), SIZE_MAX);
}

Result<ExitCode> writePage(const std::string& file, const std::string& planFile,
                           const study::WrittenPlan& written, const study::Plan& plan) {
    if (std::error_code unknown; std::filesystem::equivalent(file, planFile, unknown))
        return inFile<ExitCode>(file, fail(Fault::outputIsPlan));
    HANOI_TRY(path, findPage());
    HANOI_TRY(page, readText(path, limits::documentBytes));
    const std::size_t data = page.find(R"(<script id="module")");
    if (data == std::string::npos)
        return fail(Fault::noPage);
    page.insert(data,
                R"(<script id="plan" type="application/json">)" + study::forPage(written) + "</script>");
    HANOI_CHECK(replaceFile(file, page));
    for (Problem& doubt : app::doubtsAbout(plan)) {
        doubt.file = planFile;
        complain(words::explain(doubt));
    }
    return ExitCode::done;
}

Result<ExitCode> takeInJson(study::Plan plan, const std::string& participant, const std::string& folder) {
    SystemClock clock;
    ThreadJobs jobs;
    ResultFiles files(folder);
    auto opened = app::Study::open({clock, jobs, files, "json", release()}, std::move(plan), participant);
    if (!opened && opened.error().file.empty())
        opened.error().file = files.path();
    HANOI_TRY(taken, std::move(opened));
    HANOI_TRY(first, app::beginTrial(taken));
    if (!first) {
        complain(words::studyIsOver);
        return ExitCode::done;
    }
    auto status = converse(
        *first,
        [&](const protocol::Request& request) { return app::answerInTrial(taken, request, clock.now()); },
        [&] { return app::beginTrial(taken); });
    taken.leave(study::End::interrupted, clock.now());
    return taken.failure() ? tl::unexpected(*taken.failure()) : status;
}

Result<ExitCode> collect(const std::string& folder, const Arguments& arguments) {
    HANOI_CHECK(
        refuseBeside(collectOption, arguments,
                     {studyHtml, studyUi, participantOption, studyOut, stopAfterOption, shuffleOption}));
    if (!arguments.operands.empty())
        return fail(Fault::extraArgument, {{"command", "study"}, {"text", arguments.operands.front()}});
    study::Collection all(arguments[movesOption] ? study::Sheet::moves : study::Sheet::trials);
    eachFileIn(folder, {.leftOut = {"/dev/stdout"}}, [&](const app::Work& work) {
        all.add(work.file, readAll(work.text, limits::unpackedBytes));
        return true;
    });
    HANOI_CHECK(print(all.joined()));
    const std::vector<Problem> problems = all.problems();
    for (const Problem& problem : problems)
        complain(words::explain(problem));
    return problems.empty() ? ExitCode::done : ExitCode::failed;
}

Result<ExitCode> runStudy(const Arguments& arguments) {
    if (const auto folder = arguments[collectOption])
        return collect(*folder, arguments);
    const auto page = arguments[studyHtml];
    const bool forProgram = arguments[studyUi] && arguments[participantOption] && arguments[studyOut];
    if (arguments.operands.empty() || arguments[movesOption] || !(page || forProgram))
        return fail(Fault::badStudyCall);
    HANOI_CHECK(page ? refuseBeside(studyHtml, arguments, {studyUi, participantOption, studyOut})
                     : parseChoice(studyUi.name, *arguments[studyUi], studyUis).map([](std::size_t) {}));
    const std::string& path = arguments.operands.front();
    HANOI_TRY(table, inFile(path, textOfPlan(path)));
    const study::WrittenPlan written{std::move(table), arguments[stopAfterOption], arguments[shuffleOption]};
    HANOI_TRY(plan, study::readPlan(written, path));
    return page ? writePage(*page, path, written, plan)
                : takeInJson(std::move(plan), *arguments[participantOption], *arguments[studyOut]);
}

} // namespace

Command studyCommand() {
    return {"study",
            words::help::study(),
            Takes::plan,
            {studyHtml, studyUi, participantOption, studyOut, stopAfterOption, shuffleOption, collectOption,
             movesOption},
            runStudy};
}

} // namespace hanoi::cli
