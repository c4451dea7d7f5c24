#include "lines/line_mode.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "host/action_words.hpp"
#include "notation/typed.hpp"
#include "lines/choosing.hpp"
#include "lines/learning.hpp"
#include "lines/move_reader.hpp"
#include "lines/reviewing.hpp"
#include "lines/watching.hpp"
#include "words/board.hpp"
#include "words/controls.hpp"
#include "words/new_game.hpp"
#include "words/player.hpp"
#include "words/problems.hpp"
#include "words/review.hpp"
#include "words/spoken.hpp"
#include "words/typed.hpp"

namespace hanoi {

namespace {

bool startsAGame(const Event& event) {
    return std::holds_alternative<event::Started>(event);
}

/// Whether it ends before a player would notice a wait.
bool searchIsBrief(const Puzzle& puzzle) {
    return std::pow(puzzle.rules().pegCount(), puzzle.discs()) <= 1 << 19;
}

std::optional<std::string> suggestionFor(std::string_view typed) {
    std::vector<std::string_view> commands{words::nameCommand, "board"};
    std::ranges::transform(actions, std::back_inserter(commands), &ActionBinding::word);
    return words::suggestion(typed, commands);
}

/// The game loop: asks, obeys and reports until the player leaves.
class LineMode {
public:
    LineMode(const Launch& launch, Host& host, Dialogue& dialogue)
        : launch_(launch), host_(host), dialogue_(dialogue), moves_(dialogue) {}

    void run() {
        Handback events = begin();
        if (launch_.replay && (!events || events->empty()))
            return;
        while (events) {
            report(*events);
            moves_.heed(*events);
            const auto* ready = events->empty() ? nullptr : std::get_if<event::WatchReady>(&events->back());
            events = ready ? watch(Watch(ready->solution)) : takeTurn();
        }
        reportNotices();
        dialogue_.say(words::farewell(host_.name()));
    }

private:
    [[nodiscard]] bool isChallenge() const { return launch_.activity == Launch::Activity::challenge; }

    Handback begin() {
        if (launch_.activity == Launch::Activity::learn) {
            learnInLines(dialogue_, host_, launch_.chapter);
            return std::nullopt;
        }
        if (launch_.replay)
            return reviewInLines(dialogue_, host_, *launch_.replay, Solver(launch_.replay->puzzle),
                                 launch_.notes);
        if (isChallenge()) {
            if (!launch_.nameGiven && !chooseName(dialogue_, host_, {}))
                return std::nullopt;
            const Setup first = launch_.setup.value_or(Setup::challenge(Level::one));
            welcome(first);
            return startLike(first);
        }
        Events events = openFirstGame(launch_, host_);
        welcome(host_.view().setup);
        return events;
    }

    void welcome(const Setup& setup) {
        dialogue_.say(words::welcome(host_.name()));
        dialogue_.list(words::howToPlay(setup));
        dialogue_.say(words::howToType);
        if (dialogue_.spoken())
            dialogue_.say(words::spoken::howToHearTheBoard);
    }

    /// Asks for a level if the choice is the player's.
    Handback startLike(const Setup& usual) {
        if (!isChallenge() || launch_.setup || !usual.level())
            return host_.start(usual);
        std::vector<std::string> choices(levels.size());
        std::ranges::transform(levels, choices.begin(), [](Level level) { return words::describe(level); });
        dialogue_.list(choices);
        while (const auto typed = ask(words::askLevel, usual)) {
            if (const auto level = words::levelNamed(*typed))
                return host_.start(Setup::challenge(*level));
            dialogue_.say(words::notALevel);
        }
        return std::nullopt;
    }

    Handback takeTurn() {
        if (moves_.hasMore())
            return makeNextMove();
        const Snapshot game = host_.view();
        const auto typed = ask(game.over() ? words::askAgain(game.setup) : words::askMove(game), game.setup);
        if (!typed)
            return std::nullopt;
        host_.collectSearch();
        // After a game, Y and N answer the question and are not the keys of actions.
        if (const auto answer = words::answerNamed(*typed); answer && game.over())
            return playAgain(*answer, game.setup);
        if (const auto level = words::levelNamed(*typed); level && game.over() && game.setup.level())
            return host_.start(Setup::challenge(*level));

        std::string_view argument = *typed;
        const std::string_view command = takeWord(argument);
        if (text::toLower(command) == words::nameCommand)
            return rename(argument);
        if (words::steeringNamed(*typed) == words::Steering::board) {
            showGame(game, true);
            return Events{};
        }
        if (const auto action = actionNamed(command); action && isAvailable(*action, game))
            return carryOut(*action, argument);
        if (game.over())
            return remark(suggestionFor(*typed).value_or(std::string(words::notAnAnswer)));
        if (const auto action = actionNamed(command))
            return action == Action::review ? remark(words::reviewComesLater) : carryOut(*action, argument);
        return move(*typed);
    }

    Handback playAgain(words::Answer answer, const Setup& finished) {
        if (answer == words::Answer::no)
            return std::nullopt;
        if (answer == words::Answer::yes)
            return startLike(finished);
        const auto larger = finished.larger();
        return larger ? host_.start(*larger) : remark(words::notAnAnswer);
    }

    /// Asks a question at which help and quit work too.
    std::optional<std::string> ask(std::string_view question, const Setup& setup) {
        auto typed = dialogue_.askCommand(question);
        for (; typed && actionNamed(*typed) == Action::help; typed = dialogue_.askCommand(question)) {
            dialogue_.list(words::howToPlay(setup));
            dialogue_.say(words::howToTypeInFull);
            dialogue_.list(words::commandList(commandRows()));
        }
        return typed;
    }

    Handback carryOut(Action action, std::string_view argument) {
        switch (action) {
        case Action::newGame: return startNewGame(dialogue_, host_, argument);
        case Action::save: return saveGame(dialogue_, host_, argument);
        case Action::open: return openSavedGame(dialogue_, host_, argument);
        default: break;
        }
        if (!argument.empty())
            dialogue_.say(Problem{Fault::extraWords, {{"text", argument}}});
        else if (const auto intent = intentOf(action))
            return sendAndAwait(*intent);
        else if (action == Action::review)
            return reviewInLines(dialogue_, host_, host_.session().replay(), host_.session().solver());
        else if (action == Action::code)
            showCode(dialogue_, host_.view().puzzle());
        else if (action == Action::records)
            showRecords(dialogue_, host_);
        return Events{};
    }

    Events sendAndAwait(const Intent& intent) {
        Events events = host_.send(intent);
        if (events.empty() || !std::holds_alternative<event::Thinking>(events.back()))
            return events;
        dialogue_.say(words::narrate(events.back(), host_.view(), {}).headline);
        return host_.awaitSearch();
    }

    Events move(std::string_view typed) {
        if (typed.empty())
            return host_.send(intent::Cancel{});
        const auto read = moves_.read(typed);
        if (read)
            return makeNextMove();
        dialogue_.say(suggestionFor(typed).value_or(words::explain(read.error())), words::Tone::warning);
        return {};
    }

    Events makeNextMove() {
        const Snapshot game = host_.view();
        return sendPegs(moves_.next(game.puzzle().rules(), game.position),
                        [this](const Intent& intent) { return host_.send(intent); });
    }

    Handback rename(std::string_view name) {
        if (!chooseName(dialogue_, host_, name))
            return std::nullopt;
        return remark(words::playingAs(host_.name()));
    }

    Handback watch(Watch watch) {
        shown_.reset();
        return watchInLines(dialogue_, host_, std::move(watch));
    }

    Events remark(std::string_view sentence) {
        dialogue_.say(sentence);
        return {};
    }

    void report(const Events& events) {
        const bool started = std::ranges::any_of(events, startsAGame);
        // A win needs the search to be called perfect, and a pipe to get the same answers every time.
        if (searchIsBrief(host_.view().puzzle()) || host_.view().over() ||
            dialogue_.console().abilities().piped)
            host_.awaitSearch();
        const Snapshot game = host_.view();
        const bool changed =
            started || !shown_ || shown_->position != game.position || shown_->held != game.held;
        // A spoken move says itself what has changed.
        if (dialogue_.spoken() ? started || !shown_ : changed)
            showGame(game, started);
        shown_ = game;
        const auto narrate = dialogue_.spoken() ? words::spoken::narrate : words::narrate;
        for (const Event& event : events)
            dialogue_.say(narrate(event, game, host_.name()));
        if (const std::string_view warning = words::outOfReach(game); changed && !warning.empty())
            dialogue_.say(warning, words::Tone::warning);
        reportNotices();
        if (changed && game.over()) {
            dialogue_.skipLine();
            dialogue_.say(words::afterAGame);
        }
    }

    void reportNotices() {
        for (const Problem& notice : host_.takeNotices())
            dialogue_.say(notice);
    }

    void showGame(const Snapshot& game, bool withGoals) {
        if (withGoals && showGoals(dialogue_, game.puzzle()))
            dialogue_.say(words::startPicture);
        dialogue_.showBoard(game.position, game.puzzle(), game.held);
        dialogue_.say(words::progress(game));
    }

    const Launch& launch_;
    Host& host_;
    Dialogue& dialogue_;
    MoveReader moves_;
    std::optional<Snapshot> shown_; ///< the game as it was last drawn
};

} // namespace

Result<void> runLines(const Launch& launch, Host& host, Console& console, const std::optional<Style>& style) {
    Dialogue dialogue(console, style);
    LineMode(launch, host, dialogue).run();
    return console.status();
}

} // namespace hanoi
