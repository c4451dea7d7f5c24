#include <fmt/format.h>

#include "app/journey.hpp"
#include "app/links.hpp"
#include "cli/front_end.hpp"
#include "cli/output.hpp"
#include "notation/puzzles.hpp"

namespace hanoi::cli {

namespace {

constexpr Option listStagesOption{"--list", "", words::help::listStages};

Result<ExitCode> listStages() {
    HANOI_TRY(stars, app::starsOfStages(*playerStore(StorePurpose::look)));
    std::string lines;
    for (std::size_t index = 0; const app::Stage& stage : app::stages()) {
        lines += fmt::format("{:<2}  {:<27}  {}/{}  {}\n", index + 1, toCode(stage.puzzle), stars[index],
                             mostStars, std::string_view(stage.title));
        ++index;
    }
    return print(lines);
}

Result<ExitCode> journey(const Arguments& arguments) {
    Launch launch{.activity = Launch::Activity::journey};
    if (!arguments.operands.empty()) {
        HANOI_TRY(stage, app::parseStage(arguments.operands.front()));
        launch.quest = stage;
    }
    return arguments[listStagesOption] ? listStages() : openGame(launch, arguments, Ui::window);
}

} // namespace

Command journeyCommand() {
    return {"journey", words::help::journey(), Takes::stage, withGameOptions({listStagesOption}, Ui::window),
            journey};
}

} // namespace hanoi::cli
