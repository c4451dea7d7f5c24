#include "fullscreen/table.hpp"

#include <algorithm>

#include "text_art/towers.hpp"
#include "play/actions.hpp"
#include "words/actions.hpp"
#include "words/board.hpp"
#include "words/controls.hpp"
#include "words/new_game.hpp"
#include "words/watch.hpp"

namespace hanoi::fullscreen {

namespace {

constexpr int rowsAbove = 2;      // the title bar and the goal
constexpr int leastRowsBelow = 4; // the goal's mark, two rows of message and the keys
constexpr int usualRowsBelow = 6;

Area roomOn(const Display& display, int rowsBelow) {
    return {1, rowsAbove, display.width - 2, display.height - rowsAbove - rowsBelow};
}

std::vector<Button> buttonsOf(const Table& table) {
    const Snapshot& game = table.game;
    std::vector<Button> buttons;
    if (table.watch != nullptr) {
        const bool playing = table.watch->playing();
        return {{words::key::space, playing ? words::caption::pause : words::caption::resume, Key::space},
                {words::key::sideways, words::caption::stepping, Key::right},
                {words::key::moreOrLess, words::caption::pace, keyOf(shortcut::more)},
                buttonFor(shortcut::goTo, words::caption::goTo),
                {words::key::enter, words::caption::takeOver, Key::enter, !table.watch->atEnd()},
                {words::key::escape, words::caption::close, Key::escape}};
    }
    if (game.over()) {
        if (game.outcome == Outcome::won && game.setup.larger())
            buttons.push_back({words::key::enter, words::nextStep(game.setup), Key::enter});
        buttons.push_back(buttonFor(bindingOf(Action::restart).key, words::caption::playAgain));
        buttons.insert(buttons.end(), {buttonFor(Action::review), buttonFor(Action::newGame)});
        if (isAvailable(Action::undo, game))
            buttons.push_back(buttonFor(Action::undo));
    } else {
        buttons.push_back({words::key::pegs(game.puzzle().rules()),
                           game.held ? words::caption::drop : words::caption::lift});
        if (game.held)
            buttons.push_back({words::key::escape, words::caption::putBack, Key::escape});
        else
            buttons.push_back(buttonFor(Action::undo, isAvailable(Action::undo, game)));
        if (isAvailable(Action::redo, game))
            buttons.push_back(buttonFor(Action::redo));
        for (const Action action :
             {Action::hint, Action::watch, Action::newGame, Action::help, Action::restart})
            buttons.push_back(buttonFor(action));
    }
    buttons.insert(buttons.end(), {buttonFor(shortcut::menu, words::caption::menu), buttonFor(Action::quit)});
    return buttons;
}

/// For a tower that is too large to draw.
void drawListing(Canvas& canvas, const Table& table, const Style& style) {
    const Display& display = canvas.display();
    const Puzzle& puzzle = table.game.puzzle();
    const std::size_t pegs = puzzle.rules().pegCount();
    const Area least = BoardShape::leastRoom(pegs, puzzle.discs());
    const Area room = roomOn(display, leastRowsBelow);
    const Picture listing =
        paintListing(table.watch != nullptr ? table.watch->position() : table.game.position, pegs, style,
                     {.columns = static_cast<std::size_t>(room.width),
                      .held = table.game.held ? std::optional(table.game.held->disc) : std::nullopt,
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

Canvas drawTable(const Display& display, const Table& table, const Style& style) {
    Canvas canvas(display);
    const Snapshot& game = table.game;
    const auto shape = shapeOn(display, game.puzzle(), style);
    if (shape)
        drawBoard(canvas, table.board, *shape, style);
    else
        drawListing(canvas, table, style);

    canvas.fill({0, 1, display.width, 1}, look::page);
    if (table.watch != nullptr)
        drawTrack(canvas, *table.watch);
    else if (const std::string_view warning = words::outOfReach(game); !warning.empty())
        canvas.centre({display.width / 2, 1}, warning, look::warning);
    else
        canvas.centre({display.width / 2, 1}, words::goal(game.puzzle()), look::soft);
    drawMessage(canvas, table.message, shape ? shape->label(Peg::a).y + 3 : display.height - leastRowsBelow);
    drawTitleBar(canvas, words::caption::product, words::subject(game.setup),
                 table.watch != nullptr ? words::speedOf(*table.watch) : words::status(game));
    drawKeyBar(canvas, buttonsOf(table));
    return canvas;
}

} // namespace hanoi::fullscreen
