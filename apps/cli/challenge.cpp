#include "cli/front_end.hpp"
#include "notation/values.hpp"

namespace hanoi::cli {

namespace {

constexpr UiOffer challengeUis{Ui::lines, true};
constexpr Option level{"--level", "L", words::help::level};

Result<ExitCode> challenge(const Arguments& arguments) {
    Launch launch{.activity = Launch::Activity::challenge};
    auto written = arguments[level];
    if (!arguments.operands.empty()) {
        if (written)
            return fail(Fault::conflictingOptions,
                        {{"one", arguments.operands.front()}, {"other", level.name}});
        written = arguments.operands.front();
    }
    if (written) {
        HANOI_TRY(number, parseNumber(level.name, *written, 1, levels.size()));
        launch.opened = Setup::challenge(levels.at(number - 1));
    }
    return openGame(launch, arguments, challengeUis);
}

} // namespace

Command challengeCommand() {
    return {"challenge", words::help::challenge(), Takes::level, withGameOptions({level}, challengeUis),
            challenge,   Readers::players};
}

} // namespace hanoi::cli
