#include "fullscreen/menus.hpp"

#include <algorithm>

#include "fullscreen/menu.hpp"
#include "fullscreen/shortcuts.hpp"
#include "words/controls.hpp"
#include "words/journey.hpp"
#include "words/lesson.hpp"
#include "words/new_game.hpp"
#include "words/player.hpp"
#include "words/settings.hpp"

namespace hanoi::fullscreen {

namespace {

void addNumbered(Menu& menu, std::string label, std::string purpose = {}) {
    menu.items.push_back({static_cast<char>('1' + menu.items.size()), std::move(label), std::move(purpose)});
}

/// The kinds of game, and then an item for a code. The size of the proposed game stands under them.
class NewGameMenu {
public:
    NewGameMenu(app::NewGameView sheet, const Proposer& propose)
        : sheet_(std::move(sheet)), propose_(propose) {
        for (const app::KindTile& kind : sheet_.kinds)
            addNumbered(menu_, kind.choose.label, kind.choose.detail);
        addNumbered(menu_, words::action::code.brief, words::caption::byCodePurpose);
    }

    NewGameChoice run(Screen& screen) {
        // Its items are kinds, so the first proposal is a new one of the kind, and not this very puzzle.
        if (!sheet_.proposed.level())
            press(sheet_.kinds[proposedKind()].choose);
        menu_.current = proposedKind();
        const auto chosen = menu_.choose(screen, [this](Key key) { adjust(key); });
        if (!chosen)
            return NewGameChoice::none;
        menu_.current = *chosen;
        adjust(Key::none);
        return onAKind() ? NewGameChoice::proposed : NewGameChoice::byCode;
    }

private:
    [[nodiscard]] bool onAKind() const { return menu_.current < sheet_.kinds.size(); }

    [[nodiscard]] std::size_t proposedKind() const {
        const auto chosen = [](const app::KindTile& kind) { return kind.choose.chosen; };
        return static_cast<std::size_t>(std::ranges::find_if(sheet_.kinds, chosen) - sheet_.kinds.begin());
    }

    bool press(const app::Button& button) {
        if (!button.enabled)
            return false;
        sheet_ = propose_(button.command);
        return true;
    }

    void adjust(Key key) {
        if (onAKind()) {
            if (menu_.current != proposedKind())
                press(sheet_.kinds[menu_.current].choose);
            resize(key);
            menu_.current = proposedKind();
        }
        menu_.footnote = onAKind() ? size() : " ";
        menu_.buttons = {
            {words::key::left, words::caption::fewer, Key::left, onAKind() && sheet_.discs.less.enabled},
            {words::key::right, words::caption::moreDiscs, Key::right,
             onAKind() && sheet_.discs.more.enabled},
            {words::key::tab, words::caption::pegs, Key::tab,
             onAKind() && (sheet_.pegs.more.enabled || sheet_.pegs.less.enabled)}};
    }

    void resize(Key key) {
        if (key == Key::right || shortcutOf(key) == shortcut::more) {
            press(sheet_.discs.more);
        } else if (key == Key::left || shortcutOf(key) == shortcut::less) {
            press(sheet_.discs.less);
        } else if (key == Key::tab && !press(sheet_.pegs.more)) {
            while (sheet_.pegs.less.enabled) // round to the fewest
                press(sheet_.pegs.less);
        }
    }

    [[nodiscard]] std::string size() const {
        const Puzzle& puzzle = sheet_.proposed.puzzle();
        const auto level = sheet_.proposed.level();
        return level ? words::describe(*level)
                     : words::sizeChooser(puzzle.discs(), puzzle.rules().pegCount());
    }

    Menu menu_{.title = words::caption::newGame};
    app::NewGameView sheet_;
    const Proposer& propose_;
};

} // namespace

Key chooseFromMenu(Screen& screen, const app::View& view) {
    Menu menu{.title = words::caption::menu};
    for (const ActionBinding& binding : actions) {
        if (binding.action == Action::help) {
            menu.items.push_back({shortcut::lesson, words::caption::lesson, words::caption::lessonPurpose});
            menu.items.push_back({shortcut::name, words::caption::name, words::playingAs(view.name)});
            menu.items.push_back(
                {shortcut::language, words::caption::language, std::string(words::language().name)});
        }
        if (const app::Button& button = view.button(binding.action); button.enabled)
            menu.items.push_back({keyFor(binding.action), binding.text.brief, button.detail});
    }
    const auto chosen = menu.choose(screen);
    return chosen ? keyOf(menu.items[*chosen].key) : Key::none;
}

std::optional<app::Command> chooseLanguage(Screen& screen, const app::Buttons& languages) {
    constexpr std::string_view keys = "1234567890ABCDEFGHIJKLMNOPRSTUVWXYZ";
    Menu menu{.title = words::caption::language};
    for (const app::Button& language : languages) {
        if (language.chosen)
            menu.current = menu.items.size();
        menu.items.push_back({keys.at(menu.items.size()), language.label, language.detail});
    }
    const auto chosen = menu.choose(screen);
    return chosen ? std::optional(languages[*chosen].command) : std::nullopt;
}

std::optional<Setup> chooseLevel(Screen& screen) {
    Menu menu{.title = words::label(Kind::challenge), .footnote = words::askLevel};
    for (const Level level : levels)
        addNumbered(menu, words::describe(level));
    const auto chosen = menu.choose(screen);
    return chosen ? std::optional(Setup::challenge(levels.at(*chosen))) : std::nullopt;
}

std::optional<app::Command> chooseFromMap(Screen& screen, const app::JourneyView& journey) {
    const bool unicode = screen.display().unicode;
    Menu lands{.title = words::action::journey.label,
               .footnote = journey.message.headline + "   " + journey.message.detail};
    std::vector<Menu> inLands;
    for (const app::LandView& land : journey.lands) {
        Menu& stages = inLands.emplace_back(Menu{.title = land.name});
        std::string stars;
        for (const app::StageTile& stage : land.stages) {
            if (stage.play.chosen) {
                lands.current = lands.items.size();
                stages.current = stages.items.size();
            }
            addNumbered(stages, stage.play.label, words::starSigns(stage.stars, unicode));
            stars += stages.items.back().purpose + ' ';
        }
        addNumbered(lands, land.name, stars);
    }
    while (const auto land = lands.choose(screen)) {
        Menu& menu = inLands[lands.current = *land];
        const auto& stages = journey.lands[*land].stages;
        if (const auto stage = menu.choose(screen, [&](Key) { menu.footnote = stages[menu.current].idea; }))
            return stages[*stage].play.command;
    }
    return std::nullopt;
}

NewGameChoice chooseNewGame(Screen& screen, app::NewGameView sheet, const Proposer& propose) {
    return NewGameMenu(std::move(sheet), propose).run(screen);
}

} // namespace hanoi::fullscreen
