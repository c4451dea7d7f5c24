#include "fullscreen/game_loop.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "fullscreen/menus.hpp"
#include "fullscreen/play_screen.hpp"
#include "fullscreen/shortcuts.hpp"
#include "notation/typed.hpp"
#include "scene/board/views.hpp"
#include "words/player.hpp"
#include <bit>

namespace hanoi::fullscreen {

namespace {

constexpr Duration frameTime{16};

std::optional<Action> actionOfKey(char key) {
    const auto* const found =
        std::ranges::find(actions, key, [](const ActionBinding& each) { return keyFor(each.action); });
    return found != actions.end() ? std::optional(found->action) : std::nullopt;
}

std::optional<app::Command> filmCommand(Key key, const app::FilmView& film) {
    const char typed = shortcutOf(key);
    if (typed == shortcut::more || key == Key::up)
        return app::Steer::faster;
    if (typed == shortcut::less || key == Key::down)
        return app::Steer::slower;
    switch (key) {
    case Key::escape: return app::Close{};
    case Key::enter: return app::TakeOver{};
    case Key::space: return film.play.command;
    case Key::left: return film.back.command;
    case Key::right: return film.forward.command;
    case Key::home: return app::Steer::toStart;
    case Key::end: return app::Steer::toEnd;
    default: return std::nullopt;
    }
}

} // namespace

void GameLoop::run(Events beginning) {
    unshown_ = std::move(beginning);
    app_.onJobDone([this] { screen_.wake(); });
    screen_.onSuspend = [this](bool suspended) { send(app::Cover{app::Cover::By::hiding, suspended}); };
    while (!screen_.left()) {
        const app::View view = app_.view();
        const auto* page = std::get_if<app::PlayView>(&view.page);
        if (page != nullptr && std::holds_alternative<std::monostate>(view.sheet))
            play(view, *page);
        else
            take(pages_.show(view));
        take(app_.advance().events);
    }
    screen_.onSuspend = {};
    app_.onJobDone({});
}

void GameLoop::play(const app::View& view, const app::PlayView& page) {
    board_.setReducedMotion(view.settings.values.reducedMotion);
    board_.show(scene::boardOf(page), !page.result, std::exchange(unshown_, {}));
    const auto drawn = std::chrono::steady_clock::now();
    const Input input = screen_.present(drawPlay(screen_.display(), view, board_, style_),
                                        board_.animating() ? frameTime : app_.nextWake());
    // Before any change, which would else be taken to be as old as the picture.
    board_.advance(std::chrono::steady_clock::now() - drawn);
    if (input.kind == Input::Kind::paste) {
        open({.text = input.text});
    } else if (input.kind == Input::Kind::key) {
        Key key = latinKey(input.key);
        if (shortcutOf(key) == shortcut::menu)
            awayFromBoard([&] { key = chooseFromMenu(screen_, app_.view()); });
        press(key, page);
    } else if (input.kind != Input::Kind::nothing) {
        point(input, page);
    }
}

/// A letter outside ASCII comes byte by byte. Those that look like the name of a peg count as that.
Key GameLoop::latinKey(Key key) {
    const char byte = byteOf(key).value_or('\0');
    const int leadingOnes = std::countl_one(static_cast<unsigned char>(byte));
    if (leadingOnes == 0)
        return key;
    letter_ = (leadingOnes == 1 ? letter_.substr(0, 3) : "") + byte;
    const std::string twin = text::foldedToLatin(letter_);
    const bool isWhole =
        std::cmp_equal(letter_.size(), std::countl_one(static_cast<unsigned char>(letter_[0])));
    return isWhole && twin.size() == 1 && std::string_view("abc123456").find(twin) != std::string_view::npos
               ? keyOf(twin[0])
               : key;
}

void GameLoop::press(Key key, const app::PlayView& page) {
    if (page.watch && steerWatch(key, *page.watch))
        return;
    const char typed = shortcutOf(key);
    if (const auto action = actionOfKey(typed)) {
        if (const auto request = send(*action))
            serve(*request);
    } else if (typed == shortcut::lesson) {
        send(page.lesson ? page.lesson->command : app::Page::learn);
    } else if (typed == shortcut::language) {
        awayFromBoard([this] {
            if (const auto choice = chooseLanguage(screen_, app_.view().settings.languages))
                send(*choice);
        });
    } else if (typed == shortcut::name) {
        awayFromBoard([this] { pages_.askName(); });
        send(app::Report{{words::playingAs(app_.view().name)}});
    } else if (const auto peg = pegOfKey(typed); peg && indexOf(*peg) < limits::playablePegs) {
        handle(board_.pick(peg));
    } else {
        steerGame(key, page);
    }
}

/// Whether the key is one of Watch's.
bool GameLoop::steerWatch(Key key, const app::FilmView& film) {
    if (shortcutOf(key) == shortcut::goTo) {
        awayFromBoard([&] {
            if (const auto moves = pages_.askMove(film.watch))
                send(app::Seek{*moves});
        });
        return true;
    }
    const auto command = filmCommand(key, film);
    if (command)
        send(*command);
    return command.has_value();
}

void GameLoop::steerGame(Key key, const app::PlayView& page) {
    if (shortcutOf(key) == shortcut::more)
        click(page.size.more);
    else if (shortcutOf(key) == shortcut::less)
        click(page.size.less);
    else if (key == Key::enter && page.result)
        click(*std::ranges::find_if(page.result->buttons, &app::Button::primary));
    else if (key == Key::left || key == Key::right)
        board_.aimBy(key == Key::right ? 1 : -1);
    else if (key == Key::space || key == Key::enter || key == (page.game.held ? Key::down : Key::up))
        handle(board_.pick());
    else if (key == Key::escape)
        handle(board_.letGo());
}

void GameLoop::point(const Input& input, const app::PlayView& page) {
    if (const Area track = trackOn(screen_.display()); page.watch && track.contains(input.place)) {
        send(app::Seek{page.watch->watch.length() * static_cast<std::uint64_t>(input.place.x - track.x) /
                       static_cast<std::uint64_t>(track.width - 1)});
        return;
    }
    const auto shape = shapeOn(screen_.display(), page.game.puzzle(), style_);
    const bool inTitleBar = input.place.y == 0;
    if (!shape || (inTitleBar && input.kind == Input::Kind::press))
        return;
    const scene::Point where = shape->pointIn(board_.layout(), input.place);
    if (input.kind == Input::Kind::drag)
        board_.move(where);
    else
        handle(input.kind == Input::Kind::press ? board_.press(where) : board_.release(where));
}

void GameLoop::click(const app::Button& button) {
    if (const auto request = button.enabled ? send(button.command) : std::nullopt)
        serve(*request);
}

void GameLoop::handle(std::optional<DiscIntent> intent) {
    if (intent)
        send(*intent);
}

/// Waits for it, since the keys that follow are meant for what is opened.
void GameLoop::open(const app::Open& what) {
    send(what);
    take(app_.await(app::JobKind::open).events);
}

void GameLoop::serve(const app::Request& request) {
    if (request.action == Action::quit) {
        screen_.leave();
        return;
    }
    awayFromBoard([&] {
        if (request.action == Action::code) {
            pages_.showCode(request.text);
        } else if (request.action == Action::daily) {
            pages_.showResult(request.text);
        } else if (request.action == Action::save) {
            if (const auto ending = pages_.save(request.text))
                send(app::Report{*ending});
        } else if (const auto what = pages_.askWhatToOpen()) {
            open(*what);
        }
    });
}

void GameLoop::awayFromBoard(const std::function<void()>& visit) {
    send(app::Cover{app::Cover::By::menu, true});
    visit();
    send(app::Cover{app::Cover::By::menu, false});
}

std::optional<app::Request> GameLoop::send(const app::Command& command) {
    app::Reply reply = app_.send(command);
    take(reply.events);
    return std::move(reply.request);
}

void GameLoop::take(const Events& events) {
    unshown_.insert(unshown_.end(), events.begin(), events.end());
}

} // namespace hanoi::fullscreen
