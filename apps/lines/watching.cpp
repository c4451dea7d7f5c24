#include "lines/watching.hpp"

#include "lines/choosing.hpp"
#include "notation/typed.hpp"
#include "words/controls.hpp"
#include "words/typed.hpp"
#include "words/watch.hpp"

namespace hanoi {

namespace {

using app::Steer;
using words::Steering;

class LineWatch {
public:
    LineWatch(Dialogue& dialogue, app::App& app) : dialogue_(dialogue), app_(app) { look({}); }

    Events run() {
        dialogue_.list(words::watchControls());
        while (const auto typed = playUntilTyped()) {
            const auto control = words::steeringNamed(*typed);
            if (control == Steering::close || (control == Steering::next && watch().atEnd()))
                return dialogue_.relay(app_.send(app::Close{}));
            if (control == Steering::stop)
                return dialogue_.relay(app_.send(app::TakeOver{}));
            obey(*typed, control);
        }
        return {};
    }

private:
    [[nodiscard]] const Watch& watch() const { return view_.watch.value().watch; }

    void look(const app::Reply& reply) {
        dialogue_.relay(reply);
        view_ = std::get<app::PlayView>(app_.view().page);
    }

    void send(const app::Command& command) { look(app_.send(command)); }

    void obey(std::string_view typed, std::optional<Steering> control) {
        if (control == Steering::pause || (control == Steering::next && watch().playing())) {
            send(Steer::pause);
        } else if (control == Steering::play) {
            setPace(Steer::play);
        } else if (control == Steering::faster || control == Steering::slower) {
            setPace(control == Steering::faster ? Steer::faster : Steer::slower);
        } else if (control == Steering::next) {
            send(Steer::forward);
            showStep();
        } else if (control == Steering::back || control == Steering::board) {
            send(control == Steering::back ? Steer::back : Steer::pause);
            showBoard();
        } else if (const auto number = parseTypedNumber(typed)) {
            send(app::Seek{*number});
            showBoard();
        } else if (const auto language = languageAskedFor(typed)) {
            send(Steer::pause);
            if (chooseLanguage(dialogue_, app_, *language))
                showBoard();
        } else {
            send(Steer::pause);
            dialogue_.list(words::watchControls());
        }
    }

    void setPace(Steer steer) {
        send(steer);
        dialogue_.say(words::speedOf(watch()));
    }

    /// A pipe's next line is always there already, so it waits for the end instead, or for as many moves as a
    /// game would keep.
    std::optional<std::string> playUntilTyped() {
        Console& console = dialogue_.console();
        if (watch().playing() && console.abilities().piped)
            for (const Count pause = watch().at() + limits::watchedMovesKept;
                 !watch().atEnd() && watch().at() < pause; showStep())
                send(Steer::forward);
        while (watch().playing() && !console.awaitInput(app_.nextWake().value_or(watch().pace()))) {
            const Count before = watch().at();
            look(app_.advance());
            if (watch().at() != before)
                showStep();
        }
        return dialogue_.askCommand(words::askWatch(watch()));
    }

    void showBoard() {
        dialogue_.showBoard(view_.position, view_.game.puzzle());
        dialogue_.say(words::describe(watch()));
    }

    /// Spoken, the move is enough to follow one step forward.
    void showStep() {
        if (dialogue_.spoken())
            dialogue_.say(words::describe(watch()));
        else
            showBoard();
    }

    Dialogue& dialogue_;
    app::App& app_;
    app::PlayView view_;
};

} // namespace

Events watchInLines(Dialogue& dialogue, app::App& app) {
    return LineWatch(dialogue, app).run();
}

} // namespace hanoi
