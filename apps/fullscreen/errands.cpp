#include "fullscreen/errands.hpp"

#include <algorithm>

#include "fullscreen/menu.hpp"
#include "fullscreen/table.hpp"
#include "host/action_words.hpp"
#include "notation/puzzles.hpp"
#include "notation/typed.hpp"
#include "lines/choosing.hpp"
#include "lines/learning.hpp"
#include "lines/reviewing.hpp"
#include "words/actions.hpp"
#include "words/controls.hpp"
#include "words/lesson.hpp"
#include "words/new_game.hpp"
#include "words/player.hpp"
#include "words/review.hpp"
#include "words/typed.hpp"
#include "words/watch.hpp"

namespace hanoi::fullscreen {

namespace {

/// The table's key, or one for an action that has none there.
constexpr char keyFor(Action action) {
    switch (action) {
    case Action::code: return 'P';
    case Action::records: return 'T';
    case Action::save: return 'S';
    case Action::open: return 'O';
    default: return bindingOf(action).key;
    }
}

constexpr char lessonKey = 'L';
constexpr char nameKey = 'I';

char digitFor(std::size_t index) {
    return static_cast<char>('1' + index);
}

/// The size of a new game, which the menu of kinds shows under its items.
struct GameSize {
    std::size_t discs;
    std::size_t pegs;

    void adjust(Menu& menu, Key key) {
        const auto kind = menu.current < kinds.size() ? std::optional(kinds.at(menu.current)) : std::nullopt;
        const bool sized = kind && kind != Kind::challenge;
        if (sized && (key == Key::right || shortcutOf(key) == shortcut::more))
            discs = std::min(discs + 1, limits::playableDiscs);
        if (sized && (key == Key::left || shortcutOf(key) == shortcut::less))
            discs = std::max<std::size_t>(discs - 1, 1);
        if (kind == Kind::morePegs && key == Key::tab)
            pegs = pegs < limits::playablePegs ? pegs + 1 : limits::fewestMorePegs;
        menu.footnote =
            sized ? words::sizeChooser(discs, kind == Kind::morePegs ? pegs : limits::fewestPegs) : " ";
        menu.buttons = {{words::key::left, words::caption::fewer, Key::left, sized},
                        {words::key::right, words::caption::moreDiscs, Key::right, sized},
                        {words::key::tab, words::caption::pegs, Key::tab, kind == Kind::morePegs}};
    }
};

Handback startByCode(Dialogue& page, Host& host) {
    page.say(words::caption::codeExample);
    while (const auto typed = page.askCommand(words::caption::askCode)) {
        Handback events = typed->empty() ? Events() : startNewGame(page, host, *typed);
        if (typed->empty() || !events || !events->empty())
            return events;
    }
    return std::nullopt;
}

std::vector<Page::Command> steppingCommands(Page::Command onTab, std::string_view forwards) {
    return {{{words::key::left, words::caption::previousStep, Key::left}, words::typed::back},
            {{words::key::right, forwards, Key::right}, ""},
            std::move(onTab)};
}

} // namespace

Key Errands::chooseFromMenu() {
    Menu menu{.title = words::caption::menu};
    for (const ActionBinding& binding : actions) {
        const Action action = binding.action;
        if (action == Action::help) {
            menu.items.push_back(
                {lessonKey, std::string(words::caption::lesson), std::string(words::caption::lessonPurpose)});
            menu.items.push_back(
                {nameKey, std::string(words::caption::name), words::playingAs(host_.name())});
        }
        if (isAvailable(action, host_.view()))
            menu.items.push_back(
                {keyFor(action), std::string(wordsFor(action).brief), std::string(wordsFor(action).purpose)});
    }
    const auto chosen = menu.choose(screen_);
    return chosen ? keyOf(menu.items[*chosen].key) : Key::none;
}

bool Errands::knows(char key) {
    return key == lessonKey || key == nameKey ||
           std::ranges::any_of(actions, [key](const ActionBinding& each) {
               return keyFor(each.action) == key && !intentOf(each.action) && each.action != Action::quit;
           });
}

Report Errands::run(char key) {
    switch (key) {
    case keyFor(Action::newGame): return newGame();
    case keyFor(Action::review):
        if (!isAvailable(Action::review, host_.view()))
            return {.message = words::Message{std::string(words::reviewComesLater)}};
        host_.awaitSearch();
        return review(host_.session().replay(), host_.session().solver());
    case keyFor(Action::save):
        return converse({screen_, words::action::save.brief},
                        [&](Dialogue& page) { return saveGame(page, host_, {}); });
    case keyFor(Action::open):
        return converse({screen_, words::action::open.brief},
                        [&](Dialogue& page) { return openSavedGame(page, host_, {}); });
    case keyFor(Action::code):
        display(words::action::code.brief, [&](Dialogue& page) {
            page.say(words::caption::codeToChoose);
            page.skipLine();
            page.say(toCode(host_.view().puzzle()), words::Tone::success);
        });
        return {};
    case keyFor(Action::records):
        display(words::action::records.brief, [&](Dialogue& page) { showRecords(page, host_); });
        return {};
    case nameKey: askName(); return {.message = words::Message{words::playingAs(host_.name())}};
    case lessonKey: learn({}); return {};
    default: help(); return {};
    }
}

Report Errands::review(const Replay& replay, const Solver& solver, std::span<const std::string> notes) {
    const Page::Command tryAgain{{words::key::tab, words::caption::tryFromHere, Key::tab},
                                 words::typed::tryAgain};
    return {converse({screen_, words::action::review.label,
                      steppingCommands(tryAgain, words::caption::nextWasted)},
                     [&](Dialogue& page) { return reviewInLines(page, host_, replay, solver, notes); })
                .events};
}

void Errands::learn(std::optional<std::size_t> chapter) {
    auto commands = steppingCommands({{words::key::tab, words::caption::skip, Key::tab}, words::typed::skip},
                                     words::caption::nextStep);
    commands.push_back({buttonFor(Action::help), bindingOf(Action::help).word});
    Page page(screen_, words::caption::lesson, std::move(commands));
    Dialogue dialogue(page, style_);
    learnInLines(dialogue, host_, chapter);
    if (page.unread())
        page.read();
}

bool Errands::askName() {
    Page page(screen_, words::caption::name);
    Dialogue dialogue(page, style_);
    dialogue.say(words::welcome(host_.name()));
    dialogue.say(words::caption::whatANameIsFor);
    return chooseName(dialogue, host_, {}).has_value();
}

std::optional<Setup> Errands::chooseLevel() {
    Menu menu{.title = words::label(Kind::challenge), .footnote = std::string(words::askLevel)};
    for (const Level level : levels)
        menu.items.push_back({digitFor(menu.items.size()), words::describe(level), {}});
    const auto chosen = menu.choose(screen_);
    return chosen ? std::optional(Setup::challenge(levels.at(*chosen))) : std::nullopt;
}

std::optional<Count> Errands::askMove(const Watch& watch) {
    Page page(screen_, words::caption::goToMove);
    Dialogue dialogue(page, style_);
    for (auto typed = dialogue.ask(words::askMove(watch)); typed && !typed->empty();
         typed = dialogue.ask(words::askMove(watch)))
        if (auto number = parseTypedNumber(*typed))
            return number;
    return std::nullopt;
}

Report Errands::newGame() {
    const Setup current = host_.view().setup;
    GameSize size{current.puzzle().discs(),
                  std::max(current.puzzle().rules().pegCount(), limits::fewestMorePegs)};
    Menu menu{.title = words::caption::newGame, .current = static_cast<std::size_t>(kindOf(current))};
    for (const Kind kind : kinds)
        menu.items.push_back({digitFor(menu.items.size()), std::string(words::label(kind)),
                              std::string(words::purpose(kind))});
    menu.items.push_back({digitFor(menu.items.size()), std::string(words::action::code.brief),
                          std::string(words::caption::byCodePurpose)});

    Random random(freshSeed());
    const auto chosen = menu.choose(screen_, [&](Key key) { size.adjust(menu, key); });
    if (!chosen)
        return {};
    if (*chosen == kinds.size())
        return converse({screen_, words::caption::newGame},
                        [&](Dialogue& page) { return startByCode(page, host_); });
    const Kind kind = kinds.at(*chosen);
    const auto setup = kind == Kind::challenge ? chooseLevel() : setupOf(kind, size.discs, size.pegs, random);
    return setup ? Report{host_.start(*setup)} : Report{};
}

void Errands::help() {
    const Setup setup = host_.view().setup;
    display(words::action::help.label, [&](Dialogue& page) {
        page.list(words::howToPlay(setup));
        showGoals(page, setup.puzzle());
        for (const std::string& line : words::keyControls(setup.puzzle().rules(), keyRows()))
            page.say(line);
    });
}

Report Errands::converse(Page page, const std::function<Handback(Dialogue&)>& part) {
    Dialogue dialogue(page, style_);
    const Handback events = part(dialogue);
    if (!events && !page.escaped())
        screen_.leave();
    return {events.value_or(Events()), page.unread()};
}

void Errands::display(std::string_view title, const std::function<void(Dialogue&)>& part) {
    Page page(screen_, title);
    Dialogue dialogue(page, style_);
    part(dialogue);
    page.read();
}

} // namespace hanoi::fullscreen
