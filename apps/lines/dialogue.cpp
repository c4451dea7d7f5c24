#include "lines/dialogue.hpp"

#include <algorithm>

#include "app/actions.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "lines/figures.hpp"
#include "text_art/chart.hpp"
#include "words/board.hpp"
#include "words/lesson.hpp"
#include "words/numbers.hpp"
#include "words/problems.hpp"
#include "words/review.hpp"
#include "words/spoken.hpp"

namespace hanoi {

namespace {

/// A block is not shown in the hand.
std::optional<Held> heldIn(const lesson::StageView& view) {
    return view.game && !view.stage.block ? view.game->held : std::nullopt;
}

} // namespace

void Dialogue::say(std::string_view paragraph, words::Tone tone) {
    if (!spoken())
        console_.say(spelled(paragraph), tone);
    else if (!paragraph.empty())
        console_.write(spelled(paragraph) + '\n');
}

void Dialogue::say(const words::Message& message) {
    const std::string both = message.whole();
    if (message.detail.empty() || spoken() || text::width(spelled(both)) <= console_.abilities().columns) {
        say(both, message.tone);
    } else {
        say(message.headline, message.tone);
        say(message.detail, message.tone);
    }
}

void Dialogue::say(const Problem& problem) {
    say(words::explain(problem), words::Tone::warning);
}

void Dialogue::skipLine() {
    say("");
}

Events Dialogue::relay(const app::Reply& reply) {
    for (const words::Message& remark : reply.remarks)
        say(remark);
    return reply.events;
}

void Dialogue::list(std::span<const std::string> items) {
    skipLine();
    for (const std::string& item : items) {
        if (spoken())
            say(words::spoken::row(item));
        else
            say(item.empty() ? item : "  " + item);
    }
    skipLine();
}

void Dialogue::showBoard(const Position& position, const Puzzle& puzzle, std::optional<Held> held) {
    const std::size_t pegs = puzzle.rules().pegCount();
    if (spoken())
        say(words::spoken::board(position, pegs, held));
    else
        console_.show(paintTowers(position, pegs, *style_, towerOptions(puzzle, held)));
}

bool Dialogue::showGoals(const Puzzle& puzzle) {
    if (!puzzle.goalPegs().empty())
        return false;
    for (const Position& goal : puzzle.goals()) {
        say(&goal == puzzle.goals().data() ? words::goalPicture : words::otherGoalPicture);
        showBoard(goal, puzzle);
    }
    return true;
}

void Dialogue::showStage(const lesson::StageView& view, const std::optional<Position>& before) {
    if (!spoken()) {
        console_.show(paintStage(view));
        return;
    }
    const std::size_t pegs = view.stage.puzzle.rules().pegCount();
    if (before && *before != view.position)
        say(words::spoken::change(*before, view.position, pegs));
    else
        showBoard(view.position, view.stage.puzzle, heldIn(view));
    if (view.calls)
        say(words::spoken::roles(*view.calls));
    for (const std::string& sentence : words::spoken::companion(view))
        say(sentence);
}

void Dialogue::showMap(const Replay& replay) {
    const Puzzle& puzzle = replay.puzzle;
    if (spoken() || puzzle.rules().pegCount() != 3 || puzzle.discs() > limits::textMapDiscs)
        return;
    if (const Picture map = paintTitledMap(replay.path()); widthOf(map) <= console_.abilities().columns)
        console_.show(map);
}

std::size_t Dialogue::rowsFor(std::span<const std::string> paragraphs) const {
    std::size_t rows = 0;
    for (const std::string& paragraph : paragraphs)
        rows += text::split(wrapped(paragraph), '\n').size();
    return rows;
}

void Dialogue::showChart(const Review& review) {
    if (spoken())
        return;
    const Abilities abilities = console_.abilities();
    std::vector<std::size_t> marked(review.wasted.size());
    std::ranges::transform(review.wasted, marked.begin(), &WastedMove::number);
    const ChartOptions options{std::min(abilities.columns, Abilities().columns), abilities.unicode,
                               words::grouped};
    say(words::textChartTitle);
    console_.show(paintChart(review.distances, marked, options));
}

std::optional<std::string> Dialogue::ask(std::string_view question) {
    while (!left_) {
        if (!question.empty())
            console_.write((spoken() ? spelled(question) : wrapped(question)) + ' ');
        const auto line = console_.readLine();
        if (!line)
            say(line.error());
        else if (*line)
            return std::string(text::trim(text::printable(**line)));
        else
            leave();
    }
    return std::nullopt;
}

std::optional<std::string> Dialogue::askCommand(std::string_view question) {
    const auto typed = ask(question);
    if (typed && actionNamed(*typed) == Action::quit)
        leave();
    return left_ ? std::nullopt : typed;
}

TowerOptions Dialogue::towerOptions(const Puzzle& puzzle, std::optional<Held> held) const {
    return {.columns = console_.abilities().columns,
            .held = held ? std::optional(held->disc) : std::nullopt,
            .goalPegs = puzzle.goalPegs(),
            .directions = puzzle.rules().set()};
}

Picture Dialogue::paintStage(const lesson::StageView& view) const {
    Picture figure = paintFigure(view);
    if (view.temple)
        return figure;
    const Rules& rules = view.stage.puzzle.rules();
    TowerOptions options = towerOptions(view.stage.puzzle, heldIn(view));
    options.block = view.stage.block ? view.position.discs() - 1 : 0;
    if (view.calls)
        for (const Peg peg : rules.pegs())
            options.captions.emplace_back(words::role(peg, *view.calls));
    Picture board = paintTowers(view.position, rules.pegCount(), *style_, options);
    if (figure.empty())
        return board;

    // The towers may move closer together to make room, but not turn into lists, which have other heights.
    const std::size_t gap = 2;
    options.columns -= std::min(options.columns, widthOf(figure) + gap);
    if (Picture narrow = paintTowers(view.position, rules.pegCount(), *style_, options);
        narrow.size() == board.size() && widthOf(narrow) <= options.columns)
        return beside(std::move(narrow), figure, gap);
    board.emplace_back();
    std::ranges::move(figure, std::back_inserter(board));
    return board;
}

std::string Dialogue::spelled(std::string_view prose) const {
    if (spoken())
        return text::plainPunctuation(words::spoken::ranges(std::string(prose)));
    return console_.abilities().unicode ? std::string(prose) : text::plainPunctuation(std::string(prose));
}

std::string Dialogue::wrapped(std::string_view paragraph) const {
    return text::wrapped(spelled(paragraph), console_.abilities().columns);
}

} // namespace hanoi
