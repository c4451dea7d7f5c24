#include "fullscreen/errands.hpp"

#include <algorithm>

#include "fullscreen/menu.hpp"
#include "fullscreen/table.hpp"
#include "notation/puzzles.hpp"
#include "notation/typed.hpp"
#include "terminal/choosing.hpp"
#include "terminal/learning.hpp"
#include "terminal/reviewing.hpp"
#include "words/full_screen.hpp"
#include "words/lines.hpp"
#include "words/window.hpp"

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
        namespace said = words::screen;
        const auto kind = menu.current < kinds.size() ? std::optional(kinds.at(menu.current)) : std::nullopt;
        const bool sized = kind && kind != Kind::challenge;
        if (sized && (key == Key::right || shortcutOf(key) == shortcut::more))
            discs = std::min(discs + 1, limits::playableDiscs);
        if (sized && (key == Key::left || shortcutOf(key) == shortcut::less))
            discs = std::max<std::size_t>(discs - 1, 1);
        if (kind == Kind::morePegs && key == Key::tab)
            pegs = pegs < limits::playablePegs ? pegs + 1 : limits::fewestMorePegs;
        menu.footnote = sized ? said::size(discs, kind == Kind::morePegs ? pegs : limits::fewestPegs) : " ";
        menu.buttons = {{said::key::left, said::fewerDiscs, Key::left, sized},
                        {said::key::right, said::moreDiscs, Key::right, sized},
                        {said::key::tab, said::pegs, Key::tab, kind == Kind::morePegs}};
    }
};

Handback startByCode(Dialogue& page, Host& host) {
    page.say(words::screen::codeExample);
    while (const auto typed = page.askCommand(words::screen::askCode)) {
        Handback events = typed->empty() ? Events() : startNewGame(page, host, *typed);
        if (typed->empty() || !events || !events->empty())
            return events;
    }
    return std::nullopt;
}

std::vector<Page::Command> steppingCommands(Page::Command onTab, std::string_view forwards) {
    namespace said = words::screen;
    return {{{said::key::left, said::back, Key::left}, said::typed::back},
            {{said::key::right, forwards, Key::right}, ""},
            std::move(onTab)};
}

} // namespace

Key Errands::chooseFromMenu() {
    namespace said = words::screen;
    Menu menu{.title = words::caption::menu};
    for (const ActionBinding& binding : actions) {
        const Action action = binding.action;
        if (action == Action::help) {
            menu.items.push_back({lessonKey, std::string(said::lesson), std::string(said::lessonPurpose)});
            menu.items.push_back({nameKey, std::string(said::name), words::playingAs(host_.name())});
        }
        if (isAvailable(action, host_.view()))
            menu.items.push_back(
                {keyFor(action), std::string(said::label(action)), std::string(words::purpose(action))});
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
    using words::screen::label;
    switch (key) {
    case keyFor(Action::newGame): return newGame();
    case keyFor(Action::review):
        if (!isAvailable(Action::review, host_.view()))
            return {.message = words::Message{std::string(words::reviewComesLater)}};
        host_.awaitSearch();
        return review(host_.session().replay(), host_.session().solver());
    case keyFor(Action::save):
        return converse({screen_, label(Action::save)},
                        [&](Dialogue& page) { return saveGame(page, host_, {}); });
    case keyFor(Action::open):
        return converse({screen_, label(Action::open)},
                        [&](Dialogue& page) { return openSavedGame(page, host_, {}); });
    case keyFor(Action::code):
        display(label(Action::code), [&](Dialogue& page) {
            page.say(words::screen::codeToShare);
            page.skipLine();
            page.say(toCode(host_.view().puzzle()), words::Tone::success);
        });
        return {};
    case keyFor(Action::records):
        display(label(Action::records), [&](Dialogue& page) { showRecords(page, host_); });
        return {};
    case nameKey: askName(); return {.message = words::Message{words::playingAs(host_.name())}};
    case lessonKey: learn({}); return {};
    default: help(); return {};
    }
}

Report Errands::review(const Replay& replay, const Solver& solver, std::span<const std::string> notes) {
    namespace said = words::screen;
    const Page::Command tryAgain{{said::key::tab, said::tryAgain, Key::tab}, said::typed::tryAgain};
    return {converse({screen_, words::label(Action::review),
                      steppingCommands(tryAgain, words::caption::nextWasted)},
                     [&](Dialogue& page) { return reviewInLines(page, host_, replay, solver, notes); })
                .events};
}

void Errands::learn(std::optional<std::size_t> chapter) {
    namespace said = words::screen;
    auto commands = steppingCommands({{said::key::tab, said::skip, Key::tab}, said::typed::skip}, said::next);
    commands.push_back({buttonFor(Action::help), bindingOf(Action::help).word});
    Page page(screen_, said::lesson, std::move(commands));
    Dialogue dialogue(page, style_);
    learnInLines(dialogue, host_, chapter);
    if (page.unread())
        page.read();
}

bool Errands::askName() {
    Page page(screen_, words::screen::name);
    Dialogue dialogue(page, style_);
    dialogue.say(words::welcome(host_.name()));
    dialogue.say(words::screen::whatANameIsFor);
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
    for (auto typed = dialogue.ask(words::screen::askMove(watch)); typed && !typed->empty();
         typed = dialogue.ask(words::screen::askMove(watch)))
        if (auto number = parseTypedNumber(*typed))
            return number;
    return std::nullopt;
}

Report Errands::newGame() {
    namespace said = words::screen;
    const Setup current = host_.view().setup;
    GameSize size{current.puzzle().discs(),
                  std::max(current.puzzle().rules().pegCount(), limits::fewestMorePegs)};
    Menu menu{.title = said::newGame, .current = static_cast<std::size_t>(kindOf(current))};
    for (const Kind kind : kinds)
        menu.items.push_back({digitFor(menu.items.size()), std::string(words::label(kind)),
                              std::string(words::purpose(kind))});
    menu.items.push_back(
        {digitFor(menu.items.size()), std::string(said::byCode), std::string(said::byCodePurpose)});

    Random random(freshSeed());
    const auto chosen = menu.choose(screen_, [&](Key key) { size.adjust(menu, key); });
    if (!chosen)
        return {};
    if (*chosen == kinds.size())
        return converse({screen_, said::newGame}, [&](Dialogue& page) { return startByCode(page, host_); });
    const Kind kind = kinds.at(*chosen);
    const auto setup = kind == Kind::challenge ? chooseLevel() : setupOf(kind, size.discs, size.pegs, random);
    return setup ? Report{host_.start(*setup)} : Report{};
}

void Errands::help() {
    const Setup setup = host_.view().setup;
    display(words::label(Action::help), [&](Dialogue& page) {
        page.list(words::howToPlay(setup));
        showGoals(page, setup.puzzle());
        for (const std::string& line : words::screen::controls(setup.puzzle().rules()))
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
