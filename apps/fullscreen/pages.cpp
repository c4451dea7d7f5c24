#include "fullscreen/pages.hpp"

#include "core/text.hpp"
#include "fullscreen/menus.hpp"
#include "fullscreen/shortcuts.hpp"
#include "lines/choosing.hpp"
#include "lines/learning.hpp"
#include "lines/quests.hpp"
#include "lines/records.hpp"
#include "lines/reviewing.hpp"
#include "notation/typed.hpp"
#include "words/controls.hpp"
#include "words/journey.hpp"
#include "words/lesson.hpp"
#include "words/new_game.hpp"
#include "words/player.hpp"
#include "words/review.hpp"
#include "words/typed.hpp"
#include "words/watch.hpp"

namespace hanoi::fullscreen {

namespace {

std::vector<TextPage::Command> steppingCommands(TextPage::Command onTab, std::string_view forwards) {
    return {{{words::key::left, words::caption::previousStep, Key::left}, words::typed::back},
            {{words::key::right, forwards, Key::right}, ""},
            std::move(onTab)};
}

std::vector<words::Control> keyRows() {
    std::vector<words::Control> rows;
    for (const ActionBinding& binding : actions)
        if (binding.key != 0 && binding.action != Action::help)
            rows.push_back({std::string{binding.key}, binding.text.purpose});
    rows.push_back({std::string{shortcut::menu}, words::caption::menuPurpose});
    return rows;
}

app::NewGameView sheetOf(const app::App& app) {
    return std::get<app::NewGameView>(app.view().sheet);
}

} // namespace

Events Pages::show(const app::View& view) {
    Events started;
    std::optional<app::Command> chosen;
    if (const auto* sheet = std::get_if<app::NewGameView>(&view.sheet))
        started = newGame(*sheet);
    else if (const auto* rules = std::get_if<app::HelpView>(&view.sheet))
        help(*rules);
    else if (const auto* records = std::get_if<app::RecordsView>(&view.page))
        display(words::action::records.brief, [&](Dialogue& page) {
            page.list(progressLines(*records));
            page.list(recordLines(records->records));
        });
    else if (const auto* journey = std::get_if<app::JourneyView>(&view.page))
        chosen = chooseFromMap(screen_, *journey);
    else if (const auto* daily = std::get_if<app::DailyView>(&view.page))
        converse({screen_, words::action::daily.label},
                 [&](Dialogue& page) { chosen = chooseDay(page, *daily); });
    else if (std::holds_alternative<app::ReviewView>(view.page))
        started = review();
    else
        learn();
    if (!started.empty() || screen_.left())
        return started;
    const bool inLesson = std::holds_alternative<app::LessonView>(view.page);
    return app_.send(inLesson ? app::Command(app::Page::play) : chosen.value_or(app::Close{})).events;
}

Events Pages::review(const app::Reply& opening) {
    const auto commands = [] {
        return steppingCommands(
            {{words::key::tab, words::caption::tryFromHere, Key::tab}, words::typed::tryAgain},
            words::caption::nextWasted);
    };
    Events started;
    converse({screen_, words::action::review.label, commands}, [&](Dialogue& page) {
        page.relay(opening);
        started = reviewInLines(page, app_);
    });
    return started;
}

void Pages::learn(const app::Reply& opening) {
    TextPage page(screen_, words::caption::lesson, [] {
        auto commands =
            steppingCommands({{words::key::tab, words::caption::skip, Key::tab}, words::typed::skip},
                             words::caption::nextStep);
        commands.push_back({buttonFor(Action::help), bindingOf(Action::help).word});
        return commands;
    });
    Dialogue dialogue(page, style_);
    learnInLines(dialogue, app_, opening);
    if (page.unread())
        page.read();
}

bool Pages::askName() {
    TextPage page(screen_, words::caption::name);
    Dialogue dialogue(page, style_);
    dialogue.say(words::welcome(app_.view().name));
    dialogue.say(words::caption::whatANameIsFor);
    chooseName(dialogue, app_, {});
    return !dialogue.left();
}

std::optional<Count> Pages::askMove(const Watch& watch) {
    TextPage page(screen_, words::caption::goToMove);
    Dialogue dialogue(page, style_);
    for (auto typed = dialogue.ask(words::askMove(watch)); typed && !typed->empty();
         typed = dialogue.ask(words::askMove(watch)))
        if (auto number = parseTypedNumber(*typed))
            return number;
    return std::nullopt;
}

std::optional<app::Open> Pages::askWhatToOpen() {
    std::optional<app::Open> open;
    converse({screen_, words::action::open.brief},
             [&](Dialogue& page) { open = chooseWhatToOpen(page, {}); });
    return open;
}

std::optional<words::Message> Pages::save(std::string_view saved) {
    return converse({screen_, words::action::save.brief}, [&](Dialogue& page) { saveGame(page, saved, {}); });
}

void Pages::showCode(std::string_view code) {
    display(words::action::code.brief, [&](Dialogue& page) {
        page.say(words::caption::codeToChoose);
        page.skipLine();
        page.say(code, words::Tone::success);
    });
}

void Pages::showResult(std::string_view result) {
    display(words::caption::shareResult, [&](Dialogue& page) {
        for (const std::string_view line : text::split(result, '\n'))
            page.say(line, words::Tone::success);
    });
}

Events Pages::newGame(const app::NewGameView& sheet) {
    const NewGameChoice choice = chooseNewGame(screen_, sheet, [this](const app::Command& command) {
        app_.send(command);
        return sheetOf(app_);
    });
    const bool starts = choice == NewGameChoice::byCode ? proposeCode() : choice == NewGameChoice::proposed;
    return starts ? app_.send(sheetOf(app_).start.command).events : Events();
}

/// Asks until the sheet takes a code. False if the player gives none.
bool Pages::proposeCode() {
    bool taken = false;
    converse({screen_, words::caption::newGame}, [&](Dialogue& page) {
        page.say(words::caption::codeExample);
        while (!taken) {
            const std::string typed = page.askCommand(words::caption::askCode).value_or("");
            if (typed.empty())
                return;
            app_.send(app::Propose{typed});
            const app::NewGameView sheet = sheetOf(app_);
            taken = sheet.start.enabled;
            page.say(sheet.note);
        }
    });
    return taken;
}

void Pages::help(const app::HelpView& view) {
    display(words::action::help.label, [&](Dialogue& page) {
        page.list(view.rules);
        page.showGoals(view.setup.puzzle());
        for (const std::string& line : words::keyControls(view.setup.puzzle().rules(), keyRows()))
            page.say(line);
    });
}

std::optional<words::Message> Pages::converse(TextPage page, const std::function<void(Dialogue&)>& part) {
    Dialogue dialogue(page, style_);
    part(dialogue);
    if (dialogue.left() && !page.escaped())
        screen_.leave();
    return page.unread();
}

void Pages::display(std::string_view title, const std::function<void(Dialogue&)>& part) {
    TextPage page(screen_, title);
    Dialogue dialogue(page, style_);
    part(dialogue);
    page.read();
}

} // namespace hanoi::fullscreen
