#include "fullscreen/play_screen.hpp"

#include <algorithm>

#include "fullscreen/bars.hpp"
#include "fullscreen/shortcuts.hpp"
#include "text_art/towers.hpp"
#include "words/actions.hpp"
#include "words/board.hpp"
#include "words/controls.hpp"
#include "words/journey.hpp"
#include "words/lesson.hpp"
#include "words/watch.hpp"

namespace hanoi::fullscreen {

namespace {

constexpr int rowsAbove = 2;      // the title bar and the goal
constexpr int leastRowsBelow = 4; // the goal's mark, two rows of message and the keys
constexpr int usualRowsBelow = 6;

Area roomOn(const Display& display, int rowsBelow) {
    return {1, rowsAbove, display.width - 2, display.height - rowsAbove - rowsBelow};
}

std::vector<Button> watchButtons(const app::FilmView& film) {
    return {{words::key::space, film.watch.playing() ? words::caption::pause : words::caption::resume,
             Key::space},
            {words::key::sideways, words::caption::stepping, Key::right},
            {words::key::moreOrLess, words::caption::pace, keyOf(shortcut::more)},
            buttonFor(shortcut::goTo, words::caption::goTo),
            {words::key::enter, words::caption::takeOver, Key::enter, film.forward.enabled},
            {words::key::escape, words::caption::close, Key::escape}};
}

std::vector<Button> resultButtons(const app::ResultView& result) {
    std::vector<Button> buttons;
    for (const app::Button& button : result.buttons)
        if (button.primary)
            buttons.push_back({words::key::enter, button.label, Key::enter});
        else if (button.key != 0)
            buttons.push_back(buttonFor(button.key, button.label));
    return buttons;
}

std::vector<Button> gameButtons(const app::View& view, const app::PlayView& page) {
    std::vector<Button> buttons;
    const auto add = [&](Action action) {
        if (page.game.setup.offersHelp() || (action != Action::hint && action != Action::watch))
            buttons.push_back(buttonFor(action, view.button(action).enabled));
    };
    if (page.result) {
        buttons = resultButtons(*page.result);
        if (page.lesson)
            buttons.push_back(buttonFor(shortcut::lesson, words::caption::lesson));
        add(page.quest ? Action::journey : Action::newGame);
        if (view.button(Action::undo).enabled)
            add(Action::undo);
    } else {
        const bool holding = page.game.held.has_value();
        buttons.push_back({words::key::pegs(page.game.puzzle().rules()),
                           holding ? words::caption::drop : words::caption::lift});
        if (holding)
            buttons.push_back({words::key::escape, words::caption::putBack, Key::escape});
        else
            add(Action::undo);
        if (view.button(Action::redo).enabled)
            add(Action::redo);
        if (page.lesson)
            buttons.push_back(buttonFor(shortcut::lesson, words::caption::lesson));
        for (const Action action :
             {Action::hint, Action::watch, Action::newGame, Action::help, Action::restart})
            add(action);
    }
    buttons.insert(buttons.end(), {buttonFor(shortcut::menu, words::caption::menu), buttonFor(Action::quit)});
    return buttons;
}

/// The goal and what its stars take, or those that were won.
void drawGoal(Canvas& canvas, const app::PlayView& page) {
    const Display& display = canvas.display();
    std::string line = page.goal;
    for (const app::StarGoal& goal : page.starGoals)
        if (const std::string more =
                "    " + words::starSigns(goal.stars, display.unicode) + ' ' + goal.moves;
            goal.open && canvas.widthOf(line + more) < display.width)
            line += more;
    if (page.result && page.result->stars > 0)
        canvas.centre({display.width / 2, 1},
                      words::starSigns(page.result->stars, display.unicode) + "  " +
                          page.result->verdict.headline + "  " + page.result->streak,
                      look::accent);
    else
        canvas.centre({display.width / 2, 1}, line, look::soft);
}

/// For a tower that is too large to draw.
void drawListing(Canvas& canvas, const app::PlayView& page, const Style& style) {
    const Display& display = canvas.display();
    const Puzzle& puzzle = page.game.puzzle();
    const std::size_t pegs = puzzle.rules().pegCount();
    const Area least = BoardShape::leastRoom(pegs, puzzle.discs());
    const Area room = roomOn(display, leastRowsBelow);
    const Picture listing =
        paintListing(page.position, pegs, style,
                     {.columns = static_cast<std::size_t>(room.width),
                      .held = page.game.held ? std::optional(page.game.held->disc) : std::nullopt,
                      .goalPegs = puzzle.goalPegs()});
    const auto notice = canvas.wrap(words::towersTooLarge(display.width - room.width + least.width,
                                                          display.height - room.height + least.height),
                                    room.width);
    int y = room.y + std::max(0, room.height - static_cast<int>(listing.size() + notice.size()) - 1) / 2;
    for (const Row& row : listing)
        canvas.draw({room.x, y++}, row);
    for (const std::string& row : notice)
        canvas.write({room.x, ++y}, row, look::soft);
}

/// From `top` down if it fits, and else over the foot of the board.
void drawMessage(Canvas& canvas, const words::Message& message, int top) {
    const Display& display = canvas.display();
    const auto rowsOf = [&](const std::string& paragraph) {
        return paragraph.empty() ? std::vector<std::string>() : canvas.wrap(paragraph, display.width - 2);
    };
    std::vector<std::string> rows = rowsOf(message.headline);
    const std::size_t headlineRows = rows.size();
    std::ranges::move(rowsOf(message.detail), std::back_inserter(rows));
    int y = std::min(top, display.height - 1 - static_cast<int>(rows.size()));
    for (std::size_t row = 0; row < rows.size(); ++row, ++y) {
        canvas.fill({0, y, display.width, 1}, look::page);
        canvas.centre({display.width / 2, y}, rows[row],
                      row < headlineRows ? lookOf(message.tone, look::strong) : look::soft);
    }
}

void drawTrack(Canvas& canvas, const Watch& watch) {
    const Area track = trackOn(canvas.display());
    const auto columns = static_cast<std::size_t>(track.width - 1);
    const auto done = (watch.at() * columns / watch.length()).atMost(columns);
    const bool fine = canvas.display().unicode;
    const int x = canvas.write({track.x, track.y}, text::repeat(fine ? "━" : "=", done) + (fine ? "●" : "O"),
                               look::accent);
    canvas.write({x, track.y}, text::repeat(fine ? "─" : "-", columns - done), look::soft);
}

} // namespace

std::optional<BoardShape> shapeOn(const Display& display, const Puzzle& puzzle, const Style& style) {
    for (int rowsBelow = usualRowsBelow; rowsBelow >= leastRowsBelow; --rowsBelow)
        if (auto shape = BoardShape::fit(roomOn(display, rowsBelow), puzzle.rules().pegCount(),
                                         puzzle.discs(), drawsSolid(display, style)))
            return shape;
    return std::nullopt;
}

Area trackOn(const Display& display) {
    const int width = std::max(2, std::min(display.width - 8, 72));
    return {(display.width - width) / 2, 1, width, 1};
}

Canvas drawPlay(const Display& display, const app::View& view, const scene::BoardController& board,
                const Style& style) {
    Canvas canvas(display);
    const auto& page = std::get<app::PlayView>(view.page);
    const Snapshot& game = page.game;
    const auto shape = shapeOn(display, game.puzzle(), style);
    if (shape)
        drawBoard(canvas,
                  {.puzzle = game.puzzle(),
                   .spots = board.animation().motion().spots(),
                   .aim = page.watch ? std::nullopt : board.aim(),
                   .marks = board.board().marks,
                   .confetti = board.animation().confetti()},
                  *shape, style);
    else
        drawListing(canvas, page, style);

    canvas.fill({0, 1, display.width, 1}, look::page);
    if (page.watch)
        drawTrack(canvas, page.watch->watch);
    else if (page.rule.tone == words::Tone::warning)
        canvas.centre({display.width / 2, 1}, page.rule.headline, look::warning);
    else
        drawGoal(canvas, page);
    drawMessage(canvas, page.message, shape ? shape->label(Peg::a).y + 3 : display.height - leastRowsBelow);
    drawTitleBar(canvas, words::caption::product,
                 page.quest ? page.quest->headline : words::subject(game.setup),
                 page.watch ? words::speedOf(page.watch->watch) : words::status(game));
    drawKeyBar(canvas, page.watch ? watchButtons(*page.watch) : gameButtons(view, page));
    return canvas;
}

} // namespace hanoi::fullscreen
