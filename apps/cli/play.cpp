#include "cli/front_end.hpp"
#include "cli/puzzle_options.hpp"
#include "native/saved_file.hpp"

namespace hanoi::cli {

namespace {

constexpr UiOffer playUis{Ui::window, true};
constexpr Option loadOption{"--load", "FILE", words::help::load};
constexpr Option noHelpOption{"--no-help", "", words::help::noHelp};

Result<ExitCode> play(const Arguments& arguments) {
    Launch launch{.activity = Launch::Activity::play, .noHelp = arguments[noHelpOption].has_value()};
    if (const auto path = arguments[loadOption]) {
        if (namesPuzzle(arguments))
            return fail(Fault::loadWithPuzzle);
        return openGame(launch, arguments, playUis, [&](Launch& opening) {
            return readSavedGame(*path).map([&](const SavedGame& saved) { opening.opened = saved; });
        });
    }
    if (namesPuzzle(arguments)) {
        HANOI_TRY(setup, readPuzzle(arguments).and_then(Setup::freePlay));
        launch.opened = setup;
    }
    return openGame(launch, arguments, playUis);
}

} // namespace

Command playCommand() {
    return {"play", words::help::play(), Takes::puzzle, withGameOptions({loadOption, noHelpOption}, playUis),
            play,   Readers::players};
}

} // namespace hanoi::cli
