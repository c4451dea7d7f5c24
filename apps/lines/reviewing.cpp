#include "lines/reviewing.hpp"

#include "lines/choosing.hpp"
#include "notation/typed.hpp"
#include "words/controls.hpp"
#include "words/review.hpp"
#include "words/typed.hpp"

namespace hanoi {

namespace {

/// The summary comes last, where a long list cannot push it off the screen.
void printReview(Dialogue& dialogue, const app::ReviewView& view) {
    const Review& review = *view.review;
    dialogue.skipLine();
    dialogue.showMap(review.replay);
    for (const WastedMove& wasted : review.wasted) {
        words::Message message = words::describe(wasted);
        message.tone = words::Tone::plain;
        dialogue.say(message);
    }
    if (!review.wasted.empty())
        dialogue.skipLine();
    if (review.distances.size() > 1)
        dialogue.showChart(review);
    if (const Replay& replay = review.replay; replay.mistake)
        dialogue.showBoard(replay.positionAfter(replay.moves.size()), replay.puzzle);
    dialogue.say(view.summary);
    for (const std::string& note : view.notes)
        dialogue.say(note);
}

/// A number asks for the board before that move.
std::optional<app::Command> boardAsTyped(std::string_view typed, const app::ReviewView& view) {
    if (const auto number = parseTypedNumber(typed))
        return app::Seek{*number == 0 ? Count() : *number - 1};
    const auto control = words::steeringNamed(typed);
    if (control == words::Steering::next)
        return view.nextSlip.command;
    if (control == words::Steering::board)
        return app::Seek{view.moves};
    if (control == words::Steering::back)
        return view.back.command;
    return std::nullopt;
}

} // namespace

Events reviewInLines(Dialogue& dialogue, app::App& app) {
    using words::Steering;
    const auto send = [&](const app::Command& command) {
        dialogue.relay(app.send(command));
        return std::get<app::ReviewView>(app.view().page);
    };
    dialogue.relay(app.await(app::JobKind::review));
    // What is printed speaks of the whole game, so the boards are counted from its end.
    app::ReviewView view = send(app::Steer::toEnd);
    printReview(dialogue, view);
    dialogue.list(words::reviewControls());
    bool boardShown = false;
    while (const auto typed = dialogue.askCommand(words::askReview)) {
        const auto control = words::steeringNamed(*typed);
        if (control == Steering::stop || control == Steering::close ||
            (control == Steering::next && boardShown && !view.forward.enabled))
            break;
        if (control == Steering::tryAgain) {
            if (!std::exchange(boardShown, true))
                view = send(view.nextSlip.command);
            if (Events started = dialogue.relay(app.send(view.takeOver.command)); !started.empty())
                return started;
        } else if (const auto command = boardAsTyped(*typed, view)) {
            boardShown = true;
            view = send(*command);
            dialogue.console().turnPage({}, {});
            dialogue.showBoard(view.position, view.review->replay.puzzle);
            dialogue.say(view.message);
        } else if (const auto language = languageAskedFor(*typed)) {
            if (chooseLanguage(dialogue, app, *language))
                printReview(dialogue, view = send(app::Seek{view.moves}));
        } else {
            dialogue.list(words::reviewControls());
        }
    }
    return {};
}

} // namespace hanoi
