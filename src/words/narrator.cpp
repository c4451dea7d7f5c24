#include "words/narrator.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/lesson.hpp"
#include "words/spoken.hpp"

namespace hanoi::words::spoken {

namespace {

std::string inOneBreath(std::vector<std::string> sentences) {
    std::erase(sentences, "");
    return text::join(sentences, " ");
}

/// A game with a block calls the block disc 1, and the largest disc 2.
std::string aboutLift(Held held, const lesson::StageView& view) {
    if (view.stage.block && held.disc == Disc::smallest)
        return fill(tr("You are holding the block from {peg}."), {{"peg", held.peg}});
    held.disc = view.stage.block ? discNumbered(view.position.discs()) : held.disc;
    return say(words::narrate(event::Lifted{held}, view.game.value(), {}));
}

std::string openTask(const lesson::Exercise& exercise) {
    return exercise.task() != nullptr ? say(exercise.task()->prompt) : "";
}

} // namespace

std::string say(const Message& message) {
    return ranges(inOneBreath({message.headline, message.detail}));
}

std::string say(const lesson::Prose& prose) {
    return formulas(ranges(toPlainText(prose)));
}

std::string say(const Events& events, const Snapshot& game, std::string_view name) {
    std::vector<std::string> sentences;
    for (const Event& event : events) {
        // Taking over from Watch can make thousands of moves.
        if (const auto* made = std::get_if<event::Moved>(&event); made != nullptr && made->watched) {
            sentences = {board(game.position, game.puzzle().rules().pegCount())};
            continue;
        }
        sentences.push_back(say(spoken::narrate(event, game, name)));
        if (std::holds_alternative<event::Started>(event))
            sentences.insert(sentences.end(),
                             {board(game.position, game.puzzle().rules().pegCount()), goals(game.puzzle())});
    }
    if (!events.empty())
        sentences.emplace_back(outOfReach(game));
    return inOneBreath(std::move(sentences));
}

std::string boardName(const Position& position, std::size_t pegs, std::optional<Held> held) {
    return fill(tr("Board. {pegs}"), {{"pegs", board(position, pegs, held)}});
}

std::string pegName(const Position& position, Peg peg, std::optional<Held> held, bool goal) {
    return inOneBreath({contents(position, peg, held), goal ? tr("It is a goal.") : std::string()});
}

std::string goals(const Puzzle& puzzle) {
    std::vector<std::string> sentences;
    if (puzzle.goalPegs().empty())
        for (const Position& position : puzzle.goals())
            sentences.push_back(fill(sentences.empty() ? tr("The goal: {pegs}") : tr("Or: {pegs}"),
                                     {{"pegs", board(position, puzzle.rules().pegCount())}}));
    return inOneBreath(std::move(sentences));
}

std::string figureName(const lesson::StageView& view) {
    return inOneBreath({tr("Figure."), inOneBreath(companion(view))});
}

std::string say(const lesson::Step& step) {
    const auto endsWith = [&step](std::string_view mark) { return step.title.ends_with(mark); };
    const bool closed = std::ranges::any_of(std::array{".", "?", "!", "…", "。", "？", "！"}, endsWith);
    std::vector sentences{closed ? step.title : fill(tr("{title}."), {{"title", step.title}})};
    for (const lesson::Paragraph& paragraph : step.body)
        sentences.push_back(paragraph.number > 0
                                ? fmt::format("{}: {}", paragraph.number, say(paragraph.text))
                                : say(paragraph.text));
    return inOneBreath(std::move(sentences));
}

std::string Narrator::introduce(const lesson::Exercise& exercise,
                                const std::optional<lesson::StageView>& view) {
    step_ = &exercise.step();
    if (!view)
        return say(*step_);
    position_ = view->position;
    tasksDone_ = exercise.tasksDone();
    reply_.clear();
    return inOneBreath({say(*step_), board(position_, view->stage.puzzle.rules().pegCount()),
                        view->stage.block ? std::string(keyToBlock) : "",
                        view->calls ? roles(*view->calls) : "", inOneBreath(companion(*view)),
                        openTask(exercise)});
}

std::string Narrator::respond(const lesson::Exercise& exercise, const lesson::StageView& view,
                              const Events& events) {
    if (step_ != &exercise.step())
        return introduce(exercise, view);
    if (!events.empty()) {
        if (const auto* lifted = std::get_if<event::Lifted>(&events.back()))
            return aboutLift(lifted->held, view);
        if (const auto* back = std::get_if<event::PutBack>(&events.back()))
            return contents(view.position, back->held.peg);
    }
    const Position before = std::exchange(position_, view.position);
    const bool moved = before != position_;
    const bool advanced = std::exchange(tasksDone_, exercise.tasksDone()) != exercise.tasksDone();
    // The reply to the last answer stands while a film is stepped through.
    const std::string earlierReply = std::exchange(reply_, say(reply(exercise).text));
    return inOneBreath({moved ? change(before, position_, view.stage.puzzle.rules().pegCount()) : "",
                        !moved || reply_ != earlierReply ? reply_ : "",
                        moved || advanced || view.temple ? inOneBreath(companion(view)) : "",
                        advanced ? openTask(exercise) : ""});
}

} // namespace hanoi::words::spoken
