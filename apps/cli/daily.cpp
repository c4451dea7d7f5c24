#include "app/daily.hpp"
#include "cli/front_end.hpp"
#include "cli/output.hpp"
#include "native/clock.hpp"
#include "notation/puzzles.hpp"
#include "notation/values.hpp"

namespace hanoi::cli {

namespace {

constexpr Option dateOption{"--date", "YYYY-MM-DD", words::help::date};
constexpr Option dailyCodeOption{"--code", "", words::help::dailyCode};

Result<ExitCode> daily(const Arguments& arguments) {
    const auto written = arguments[dateOption];
    HANOI_TRY(day, written ? parseDay(*written) : app::today(SystemClock()));
    if (arguments[dailyCodeOption])
        return print(toCode(dailyPuzzle(day).puzzle) + '\n');
    return openGame({.quest = app::OpenDay{day}}, arguments, Ui::window);
}

} // namespace

Command dailyCommand() {
    return {"daily", words::help::daily(), Takes::nothing,
            withGameOptions({dateOption, dailyCodeOption}, Ui::window), daily};
}

} // namespace hanoi::cli
