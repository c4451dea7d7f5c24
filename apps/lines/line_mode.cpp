#include "lines/line_mode.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "lines/choosing.hpp"
#include "lines/learning.hpp"
#include "lines/move_reader.hpp"
#include "lines/quests.hpp"
#include "lines/records.hpp"
#include "lines/reviewing.hpp"
#include "lines/teller.hpp"
#include "lines/watching.hpp"
#include "notation/typed.hpp"
#include "words/board.hpp"
#include "words/controls.hpp"
#include "words/journey.hpp"
#include "words/new_game.hpp"
#include "words/player.hpp"
#include "words/problems.hpp"
#include "words/settings.hpp"
#include "words/spoken.hpp"
#include "words/typed.hpp"

namespace hanoi {

namespace {

using Activity = app::Launch::Activity;

constexpr std::string_view boardCommand = "board";

std::optional<std::string> suggestionFor(std::string_view typed) {
    std::vector<std::string_view> commands{words::nameCommand, boardCommand, words::languageCommand};
    std::ranges::transform(actions, std::back_inserter(commands), &ActionBinding::word);
    return words::suggestion(typed, commands);
}

std::vector<words::CommandRow> commandRows() {
    std::vector<words::CommandRow> rows;
    for (const auto& [action, word, key, said] : actions) {
        if (action == Action::help) {
            rows.push_back({words::nameUsage, 0, words::namePurpose});
            rows.push_back({std::string(words::languageCommand), 0, words::languagePurpose});
            rows.push_back({std::string(boardCommand), 0, words::boardPurpose});
        }
        const bool takesFile = action == Action::save || action == Action::open;
        rows.push_back({takesFile ? words::withFile(word) : std::string(word), key, said.purpose});
    }
    return rows;
}

/// Shows whatever page the application is on, and turns typed lines into commands, until the player leaves.
class LineMode {
public:
    LineMode(const app::Launch& launch, app::App& app, Dialogue& dialogue)
        : launch_(launch), app_(app), dialogue_(dialogue), moves_(dialogue), teller_(app, dialogue) {}

    void run() {
        if (launch_.activity == Activity::learn) {
            learnInLines(dialogue_, app_, app_.launch(launch_));
            dialogue_.leave();
        } else if (launch_.activity == Activity::review) {
            dialogue_.relay(app_.launch(launch_));
            const Events tried = reviewInLines(dialogue_, app_);
            if (tried.empty())
                return;
            tell({tried});
        } else if (launch_.activity == Activity::challenge) {
            beginChallenge();
        } else if (launch_.activity == Activity::journey && !launch_.quest) {
            tell(app_.launch(launch_));
        } else {
            const app::Reply opening = app_.launch(launch_);
            welcome(std::get<app::PlayView>(app_.view().page).game.setup);
            tell(opening);
        }
        while (!dialogue_.left())
            showPage();
        dialogue_.relay(app_.advance());
        dialogue_.say(words::farewell(app_.view().name));
    }

private:
    [[nodiscard]] const app::PlayView& play() const { return teller_.play(); }

    void beginChallenge() {
        if (launch_.name)
            dialogue_.relay(app_.send(app::Rename{*launch_.name}));
        else
            chooseName(dialogue_, app_, {});
        if (dialogue_.left())
            return;
        const Setup first = launch_.opened ? std::get<Setup>(*launch_.opened) : Setup::challenge(Level::one);
        welcome(first);
        if (launch_.opened)
            tell(app_.launch(launch_));
        else
            chooseLevel(first);
    }

    void welcome(const Setup& setup) {
        welcomed_ = true;
        dialogue_.say(words::welcome(app_.view().name));
        dialogue_.list(words::howToPlay(setup));
        dialogue_.say(setup.offersHelp() ? words::howToType : words::howToTypeWithoutHints);
        if (dialogue_.spoken())
            dialogue_.say(words::spoken::howToHearTheBoard);
    }

    /// Help tells the rules of `example`.
    void chooseLevel(const Setup& example) {
        std::vector<std::string> choices(levels.size());
        std::ranges::transform(levels, choices.begin(), [](Level level) { return words::describe(level); });
        dialogue_.list(choices);
        while (const auto typed = dialogue_.askCommand(words::askLevel)) {
            if (const auto level = words::levelNamed(*typed)) {
                send(app::Start{Setup::challenge(*level)});
                return;
            }
            if (actionNamed(*typed) == Action::help)
                showHelp(words::howToPlay(example));
            else
                dialogue_.say(words::notALevel);
        }
    }

    void showHelp(std::span<const std::string> rules) {
        dialogue_.list(rules);
        dialogue_.say(words::howToTypeInFull);
        dialogue_.list(words::commandList(commandRows()));
    }

    void showPage() {
        if (const auto* help = std::get_if<app::HelpView>(&teller_.view().sheet)) {
            showHelp(help->rules);
            send(app::Close{});
        } else if (const auto* records = std::get_if<app::RecordsView>(&teller_.view().page)) {
            if (dialogue_.atATerminal())
                dialogue_.list(progressLines(*records));
            dialogue_.list(recordLines(records->records));
            send(app::Close{});
        } else if (const auto* journey = std::get_if<app::JourneyView>(&teller_.view().page)) {
            leavePage(chooseStage(dialogue_, *journey));
        } else if (const auto* daily = std::get_if<app::DailyView>(&teller_.view().page)) {
            leavePage(chooseDay(dialogue_, *daily));
        } else if (std::holds_alternative<app::LessonView>(teller_.view().page)) {
            learnInLines(dialogue_, app_, {});
            leavePage(app::Page::play);
        } else if (std::holds_alternative<app::ReviewView>(teller_.view().page)) {
            const Events tried = reviewInLines(dialogue_, app_);
            tell(tried.empty() && !dialogue_.left() ? app_.send(app::Close{}) : app::Reply{tried});
        } else if (play().watch) {
            teller_.forgetBoard();
            tell({watchInLines(dialogue_, app_)});
        } else if (moves_.hasMore()) {
            makeNextMove();
        } else if (const auto typed = dialogue_.askCommand(prompt())) {
            obey(*typed);
        }
    }

    [[nodiscard]] std::string prompt() const {
        if (!play().result)
            return words::askMove(play().game);
        return play().quest ? words::askNext(play().result->buttons.front().label)
                            : words::askAgain(play().game.setup);
    }

    void leavePage(const std::optional<app::Command>& chosen) {
        if (dialogue_.left())
            return;
        const app::Reply reply = app_.send(chosen.value_or(app::Close{}));
        if (!welcomed_)
            welcome(std::get<app::PlayView>(app_.view().page).game.setup);
        teller_.forgetBoard();
        tell(reply);
    }

    void obey(std::string_view typed) {
        const bool over = play().game.over();
        if (over && (play().quest ? answersNext(typed) : answersPlayAgain(typed)))
            return;
        std::string_view argument = typed;
        const std::string_view command = takeWord(argument);
        if (text::folded(command) == words::nameCommand) {
            rename(argument);
        } else if (play().lesson && text::toLower(typed) == words::learnCommand) {
            send(play().lesson->command);
        } else if (const auto language = languageAskedFor(typed)) {
            awayFromBoard([&] {
                if (chooseLanguage(dialogue_, app_, *language))
                    teller_.forgetBoard();
            });
        } else if (words::steeringNamed(typed) == words::Steering::board) {
            tell(app_.advance());
            teller_.showGame(play().game, true);
        } else if (const auto action = actionNamed(command);
                   action && (!over || teller_.view().button(*action).enabled)) {
            carryOut(*action, argument);
        } else if (over) {
            dialogue_.say(suggestionFor(typed).value_or(words::notAnAnswer));
        } else if (typed.empty()) {
            send(intent::Cancel{});
        } else if (const auto read = moves_.read(typed); !read) {
            dialogue_.say(suggestionFor(typed).value_or(words::explain(read.error())), words::Tone::warning);
        }
    }

    bool answersNext(std::string_view typed) {
        const auto answer = words::answerNamed(typed);
        if (answer == words::Answer::no)
            dialogue_.leave();
        else if (answer == words::Answer::yes || typed.empty())
            follow(play().result->buttons.front().command);
        else if (answer == words::Answer::more && play().size.more.enabled)
            send(play().size.more.command);
        else
            return false;
        return true;
    }

    void follow(const app::Command& command) {
        const app::Reply reply = app_.send(command);
        tell(reply);
        if (reply.request)
            dialogue_.console().write(reply.request->text + '\n');
    }

    /// After a game, Y and N answer the question and are not the keys of actions.
    bool answersPlayAgain(std::string_view typed) {
        const Setup finished = play().game.setup;
        const auto answer = words::answerNamed(typed);
        const bool choosesLevels =
            launch_.activity == Activity::challenge && !launch_.opened && finished.level();
        if (answer == words::Answer::no)
            dialogue_.leave();
        else if (answer == words::Answer::yes)
            choosesLevels ? chooseLevel(finished) : send(Action::restart);
        else if (answer == words::Answer::more && play().size.more.enabled)
            send(play().size.more.command);
        else if (const auto level = words::levelNamed(typed); level && finished.level())
            send(app::Start{Setup::challenge(*level)});
        else
            return false;
        return true;
    }

    void carryOut(Action action, std::string_view argument) {
        const bool takesArgument =
            action == Action::newGame || action == Action::save || action == Action::open;
        if (!argument.empty() && !takesArgument) {
            dialogue_.say(Problem{Fault::extraWords, {{"text", argument}}});
            return;
        }
        app::Reply reply = app_.send(action);
        if (!reply.events.empty() && std::holds_alternative<event::Thinking>(reply.events.back())) {
            dialogue_.say(words::narrate(dialogue_.relay(reply).back(), play().game, {}).headline);
            reply = app_.await(app::JobKind::table);
        }
        tell(reply);
        if (std::holds_alternative<app::NewGameView>(teller_.view().sheet))
            tell({startNewGame(dialogue_, app_, argument)});
        else if (reply.request)
            serve(*reply.request, argument);
    }

    void serve(const app::Request& request, std::string_view argument) {
        if (request.action == Action::code) {
            dialogue_.say(words::codeToShare);
            // Never wrapped, so that it is copied in one piece.
            dialogue_.console().write(request.text + '\n');
        } else if (request.action == Action::save) {
            awayFromBoard([&] { saveGame(dialogue_, request.text, argument); });
        } else if (request.action == Action::open) {
            awayFromBoard([&] {
                if (const auto open = chooseWhatToOpen(dialogue_, argument)) {
                    dialogue_.relay(app_.send(*open));
                    tell(app_.await(app::JobKind::open));
                }
            });
        }
    }

    void rename(std::string_view name) {
        awayFromBoard([&] { chooseName(dialogue_, app_, name); });
        if (!dialogue_.left())
            dialogue_.say(words::playingAs(teller_.view().name));
    }

    void awayFromBoard(const std::function<void()>& questions) {
        send(app::Cover{app::Cover::By::menu, true});
        questions();
        send(app::Cover{app::Cover::By::menu, false});
    }

    void makeNextMove() {
        const auto move = moves_.next(play().game.puzzle().rules(), play().game.position);
        const app::Reply reply = move ? app_.send(*move) : app::Reply();
        tell(reply);
        moves_.heed(reply.events);
    }

    void send(const app::Command& command) { tell(app_.send(command)); }

    void tell(const app::Reply& reply) { teller_.tell(reply); }

    const app::Launch& launch_;
    app::App& app_;
    Dialogue& dialogue_;
    MoveReader moves_;
    Teller teller_;
    bool welcomed_ = false;
};

} // namespace

Result<void> runLines(const app::Launch& launch, app::App& app, Console& console,
                      const std::optional<Style>& style) {
    // The prompt comes back as it was, so a disc that it asks about is lifted again.
    console.onSuspend = [&app, before = Events()](bool suspended) mutable {
        const app::Reply reply = app.send(app::Cover{app::Cover::By::hiding, suspended});
        for (const Event& event : std::exchange(before, suspended ? reply.events : Events()))
            if (const auto* putBack = std::get_if<event::PutBack>(&event))
                app.send(intent::Lift{putBack->held.peg});
    };
    Dialogue dialogue(console, style);
    LineMode(launch, app, dialogue).run();
    console.onSuspend = {};
    return console.status();
}

} // namespace hanoi
