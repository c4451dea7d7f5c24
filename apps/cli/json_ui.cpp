#include "cli/json_ui.hpp"

#include "app/program_game.hpp"
#include "cli/output.hpp"
#include "native/files.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

namespace {

Result<Session> sessionFor(const app::Launch& launch) {
    if (!launch.opened)
        return Session(launch.activity == app::Launch::Activity::challenge ? Setup::challenge(Level::one)
                                                                           : Setup());
    if (const auto* saved = std::get_if<SavedGame>(&*launch.opened))
        return Session::restore(*saved);
    return Session(std::get<Setup>(*launch.opened));
}

} // namespace

Result<ExitCode> converse(protocol::Turn opening, const Answering& answer, const Following& following) {
    HANOI_TRY(input, File::standardInput(std::string(words::standardInput)));
    protocol::RequestReader reader(input.source());
    Output output;
    for (protocol::Turn turn = std::move(opening);;) {
        output.write(turn.lines);
        output.flush();
        if (!output.open())
            break;
        if (turn.last) {
            HANOI_TRY(another, following ? following() : std::nullopt);
            if (!another)
                break;
            turn = std::move(*another);
            continue;
        }
        HANOI_TRY(request, reader.next());
        if (!request)
            break;
        HANOI_TRY(next, answer(*request));
        turn = std::move(next);
    }
    return output.finish();
}

Result<ExitCode> playInJson(const app::Launch& launch, const app::Clock& clock, app::LogSink log) {
    HANOI_TRY(session, sessionFor(launch));
    app::ProgramGame game(std::move(session), clock, std::move(log));
    const auto withWarning = [&game](protocol::Turn turn) {
        if (const auto failure = game.takeLogFailure())
            complain(words::explain(*failure));
        return turn;
    };
    return converse(withWarning(game.start()),
                    [&](const protocol::Request& request) { return withWarning(game.answer(request)); });
}

} // namespace hanoi::cli
