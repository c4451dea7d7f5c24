#include "cli/front_end.hpp"
#include "cli/list_options.hpp"
#include "cli/progress.hpp"
#include "cli/puzzle_options.hpp"
#include "formats/openable.hpp"
#include "native/documents.hpp"
#include "native/search.hpp"

namespace hanoi::cli {

namespace {

/// One of the options that only a move list has a use for.
std::optional<std::string_view> listOptionGiven(const Arguments& arguments) {
    return arguments[pegNamesOption] ? pegNamesOption.name : puzzleOptionGiven(arguments);
}

Result<void> reviewLastGame(Launch& launch) {
    HANOI_TRY(stored, playerStore(StorePurpose::look)->latest(Store::Finished::yes));
    if (!stored)
        return fail(Fault::noFinishedGame);
    HANOI_TRY(game, Session::restore(stored->game));
    launch.opened = app::ListToReview{game.replay()};
    return {};
}

Result<void> reviewFile(Launch& launch, const Arguments& arguments, const CheckOptions& options) {
    const std::string& path = arguments.operands.front();
    HANOI_TRY(file, openInput(path, words::typeTheMoves));
    Progress progress;
    const auto onRead = [&](std::uint64_t moves) {
        if (!file.isTerminal())
            progress.show([&] { return words::movesRead(moves); });
    };
    HANOI_TRY(read, inFile(inputName(path),
                           readOpenable(textOf(file), options, {onRead, {.port = native::searchPort()}})));
    if (std::holds_alternative<Setup>(read)) // a code has no moves to go through
        return inFile<void>(inputName(path), fail(Fault::listNoMoves));
    if (std::holds_alternative<Judgement>(read)) {
        launch.opened = app::openedFrom(read);
        return {};
    }
    if (const auto option = listOptionGiven(arguments))
        return fail(Fault::listOptionInGame, {{"option", *option}});
    HANOI_TRY(game, Session::restore(std::get<SavedGame>(read)));
    launch.opened = app::ListToReview{game.replay()};
    return {};
}

Result<ExitCode> review(const Arguments& arguments) {
    HANOI_TRY(options, readCheckOptions(arguments));
    if (const auto option = listOptionGiven(arguments); option && arguments.operands.empty())
        return fail(Fault::listOptionInGame, {{"option", *option}});
    return openGame({.activity = Launch::Activity::review}, arguments, Ui::window, [&](Launch& launch) {
        return arguments.operands.empty() ? reviewLastGame(launch) : reviewFile(launch, arguments, options);
    });
}

} // namespace

Command reviewCommand() {
    return {"review", words::help::review(), Takes::file, withGameOptions({pegNamesOption}, Ui::window),
            review};
}

} // namespace hanoi::cli
