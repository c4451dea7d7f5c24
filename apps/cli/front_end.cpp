#include "cli/front_end.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>

#include "cli/handover.hpp"
#include "cli/json_ui.hpp"
#include "cli/language_option.hpp"
#include "cli/output.hpp"
#include "cli/style_option.hpp"
#include "fullscreen/curses_screen.hpp"
#include "fullscreen/full_screen.hpp"
#include "lines/line_mode.hpp"
#include "native/clock.hpp"
#include "native/log_file.hpp"
#include "native/thread_jobs.hpp"
#include "notation/typed.hpp"
#include "notation/values.hpp"

namespace hanoi::cli {

namespace {

constexpr std::array<std::string_view, 5> uiNames{"window", "terminal", "lines", "spoken", "json"};

constexpr Option name{"--name", "NAME", words::help::name};
constexpr Option log{"--log", "FILE", words::help::log};

constexpr Option uiOption(UiOffer offer) {
    if (!offer.json)
        return {"--ui", "UI", words::help::ui, std::span(uiNames).first(uiNames.size() - 1)};
    return {"--ui", "UI", offer.usual == Ui::window ? words::help::playUi : words::help::challengeUi,
            uiNames};
}

/// Empty unless it is an absolute path, as the specification asks.
std::filesystem::path folderFrom(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? value : "";
}

} // namespace

std::unique_ptr<Store> playerStore(StorePurpose purpose) {
    if (const auto data = folderFrom("XDG_DATA_HOME"); !data.empty())
        return openStore(data / "hanoi", purpose);
    const auto home = folderFrom("HOME");
    return openStore(home.empty() ? home : home / ".local/share/hanoi", purpose);
}

std::vector<Option> withFrontEndOptions(std::vector<Option> own, UiOffer offer) {
    own.insert(own.end(), {uiOption(offer), styleOption});
    return own;
}

std::vector<Option> withGameOptions(std::vector<Option> own, UiOffer offer) {
    own.insert(own.end(), {name, log});
    return withFrontEndOptions(std::move(own), offer);
}

Result<ExitCode> openGame(Launch launch, const Arguments& arguments, UiOffer offer,
                          const ReadFiles& readFiles) {
    const Option option = uiOption(offer);
    const auto written = arguments[option];
    HANOI_TRY(ui, written ? parseEnum<Ui>(option.name, *written, option.choices) : offer.usual);
    HANOI_TRY(player, parseName(arguments[name].value_or("")));
    if (arguments[name])
        launch.name = player;

    // Before any file is opened, because another program may take over and open it again.
    const auto whyNoWindow = ui == Ui::window ? reachWindow(arguments.program) : nullptr;
    HANOI_CHECK(readFiles ? readFiles(launch) : Result<void>());
    HANOI_TRY(style, readStyle(arguments));
    SystemClock clock;
    const auto logPath = arguments[log];
    HANOI_TRY(sink, logPath ? openLog(*logPath, clock.now()) : app::LogSink());
    if (ui == Ui::json)
        return playInJson(launch, clock, std::move(sink));

    ThreadJobs jobs;
    app::Ports ports{clock, jobs, playerStore(StorePurpose::play), std::move(sink)};
    followPlayersLanguage(arguments, *ports.store);
    if (ui == Ui::window && !whyNoWindow) {
        app::App app(std::move(ports), app::Controls::pointer);
        arguments.program.window->show(launch, app);
        return ExitCode::done;
    }
    if (whyNoWindow)
        complain(whyNoWindow());
    if (auto screen = ui == Ui::window || ui == Ui::terminal ? fullscreen::openTerminal() : nullptr) {
        app::App app(std::move(ports), app::Controls::keys);
        fullscreen::run(launch, app, *screen, style);
        screen.reset(); // the application may wait for a search as it ends
        return ExitCode::done;
    }
    if (ui == Ui::terminal)
        complain(words::noFullScreen);
    app::App app(std::move(ports), app::Controls::typed);
    StandardConsole console;
    HANOI_CHECK(runLines(launch, app, console, ui == Ui::spoken ? std::nullopt : std::optional(style)));
    return ExitCode::done;
}

} // namespace hanoi::cli
