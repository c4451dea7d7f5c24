#include "lesson/exercise.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "lesson/directives.hpp"
#include "notation/typed.hpp"

namespace hanoi::lesson {

namespace {

Move wholeMove(const Puzzle& puzzle) {
    return {puzzle.start().pegOf(Disc::smallest), puzzle.goals().front().pegOf(Disc::smallest)};
}

Puzzle asBlockAndLargest(const Puzzle& puzzle) {
    const auto [from, to] = wholeMove(puzzle);
    return {puzzle.rules(), Position::tower(2, from), {Position::tower(2, to)}};
}

} // namespace

Exercise::Exercise(const Step& step) : step_(&step) {
    if (!step.stage)
        return;
    const Stage& stage = *step.stage;
    solution_ = std::make_shared<Solution>(Solver(stage.puzzle).solve(stage.puzzle.start()).value());
    shownMoves_ = stage.after;
    if (stage.mode == Stage::Mode::film)
        film_ = solution_;
    if (stage.mode == Stage::Mode::play) {
        session_.emplace(
            Setup::freePlay(stage.block ? asBlockAndLargest(stage.puzzle) : stage.puzzle).value());
        // A lesson's boards are small enough to search at once.
        session_->handle(intent::SearchDone{session_->solver().tabled().value()}, {});
    }
    if (stage.companion == Companion::splits) {
        splits_ = splitsOf(stage.puzzle.discs());
        // The shortest solution would give the answer away.
        solution_ = film_ = std::make_shared<Solution>(solutionWithSplit(stage.puzzle.discs(), 1));
    }
}

const Task* Exercise::task() const {
    return tasksDone_ < step_->tasks.size() ? &step_->tasks[tasksDone_] : nullptr;
}

const Task* Exercise::asked() const {
    if (task() != nullptr || step_->tasks.empty())
        return task();
    const Task& last = step_->tasks.back();
    return last.kind == Task::Kind::date || last.kind == Task::Kind::split ? &last : nullptr;
}

std::optional<StageView> Exercise::view(std::chrono::sys_seconds now) const {
    if (!step_->stage)
        return std::nullopt;
    const Stage& stage = *step_->stage;
    StageView view{.stage = stage,
                   .position = solution_->positionAfter(shownMoves_),
                   .moves = shownMoves_,
                   .splits = splits_,
                   .working = workingAfter(stage.working, tasksDone_)};
    if (session_)
        viewGame(view);
    if (stage.companion == Companion::temple)
        viewTemple(view, now);
    if (stage.companion == Companion::map)
        for (std::size_t moves = 0; moves <= view.moves; ++moves)
            view.path.push_back(session_ ? session_->replay().positionAfter(moves)
                                         : solution_->positionAfter(moves));
    if (stage.depth > 0) {
        const std::size_t blockMoves = solution_->length().sizeAtMost(SIZE_MAX) / 2;
        const std::size_t made =
            stage.block ? (view.moves + 1) / 2 * blockMoves + view.moves / 2 : view.moves;
        view.calls = callTree(stage.puzzle.discs(), wholeMove(stage.puzzle), made, stage.depth);
    }
    for (std::size_t discs = 1; discs <= stage.rows; ++discs) {
        const Puzzle tower = Puzzle::standard(discs, stage.puzzle.rules());
        view.table.push_back(discs <= stage.known + tasksDone_ ? Solver(tower).knownDistance(tower.start())
                                                               : std::nullopt);
    }
    return view;
}

void Exercise::viewGame(StageView& view) const {
    const Snapshot& game = view.game.emplace(session_->view({}));
    view.moves = game.moves;
    if (!view.stage.block) {
        view.position = game.position;
        return;
    }
    const std::size_t discs = view.stage.puzzle.discs();
    view.position = Position::tower(discs, game.position.pegOf(Disc::smallest));
    view.position.place(discNumbered(discs), game.position.pegOf(discNumbered(2)));
}

void Exercise::viewTemple(StageView& view, std::chrono::sys_seconds now) const {
    const auto worked = templeSince_ ? now - std::chrono::sys_days(*templeSince_) : std::chrono::seconds(0);
    const Count made = static_cast<std::uint64_t>(std::max<std::int64_t>(0, worked.count()));
    const Count left = solution_->length() - made;
    view.position = solution_->positionAfter(made);
    view.temple = {templeSince_, made, left, yearsOf(left)};
}

void Exercise::seekFilm(std::size_t moves) {
    if (!film_)
        return;
    shownMoves_ = film_->length().sizeAtMost(moves);
    if (film_->length() == shownMoves_)
        finish(Task::Kind::watch);
}

Events Exercise::handle(const Intent& intent) {
    if (!session_)
        return {};
    const Snapshot before = session_->view({});
    Events events = session_->handle(intent, {});
    if (events.empty())
        return events;
    const Snapshot game = session_->view({});
    if (auto* refused = std::get_if<event::Refused>(&events.back())) {
        event::Refused told = *refused;
        if (step_->stage->block && told.refusal.disc > Disc::smallest)
            told.refusal.disc = discNumbered(step_->stage->puzzle.discs());
        feedback_ = feedback::FromGame{told, game};
    } else if (step_->stage->block && std::holds_alternative<event::Hinted>(events.back())) {
        // The coach would speak of the two discs that stand in for the tower.
        reply(step_->tasks.front().slip, false);
    } else if (std::holds_alternative<event::Hinted>(events.back()) ||
               std::holds_alternative<event::WrongPeg>(events.back())) {
        feedback_ = feedback::FromGame{events.back(), game};
    } else if (game.position != before.position) {
        feedback_ = {};
        judgeMove(before, events);
    }
    return events;
}

void Exercise::judgeMove(const Snapshot& before, Events& events) {
    const Snapshot game = session_->view({});
    if (step_->stage->strict && game.moves > before.moves && game.remaining >= before.remaining) {
        const DiscMove made = session_->replay().moves.back();
        session_->handle(intent::Undo{}, {});
        feedback_ = feedback::Slip{made, *hintFor(session_->solver(), before.position),
                                   task() != nullptr ? task()->slip : Prose()};
        events = {event::Refused{{Reason::notAllowed, made.move, made.disc}}};
    } else if (game.outcome == Outcome::won) {
        finish(Task::Kind::solve);
    }
}

void Exercise::choose(std::size_t option) {
    if (const Task* open = task(); open != nullptr && option < open->options.size())
        reply(open->options[option].reply, open->options[option].right);
}

void Exercise::answer(std::string_view typed, std::chrono::sys_seconds now) {
    const Task* question = asked();
    if (question == nullptr)
        return;
    switch (question->kind) {
    case Task::Kind::date: answerDate(typed, now); break;
    case Task::Kind::split: answerSplit(typed); break;
    case Task::Kind::choice: answerChoice(*question, typed); break;
    case Task::Kind::number:
    case Task::Kind::formula: answerTyped(*question, typed); break;
    default: break;
    }
}

void Exercise::answerChoice(const Task& task, std::string_view typed) {
    const std::string wanted = text::folded(text::trim(typed));
    const auto named = std::ranges::find_if(task.options, [&](const Option& option) {
        const std::string answer = text::folded(toPlainText(option.answer));
        return answer == wanted || answer == text::folded(pegAnswer(text::foldedToLatin(wanted)));
    });
    const auto number = parseTypedNumber(typed);
    if (named != task.options.end())
        reply(named->reply, named->right);
    else if (number && *number >= 1 && *number <= task.options.size())
        choose(number->sizeAtMost(task.options.size()) - 1);
    else
        feedback_ = feedback::NotUnderstood{task.kind};
}

void Exercise::answerTyped(const Task& task, std::string_view typed) {
    std::visit(Overloaded{[this](const feedback::Reply& own) { reply(own.text, own.right); },
                          [this](const auto& unmarked) { feedback_ = unmarked; }},
               mark(task, typed));
}

void Exercise::answerDate(std::string_view typed, std::chrono::sys_seconds now) {
    const auto* doubt = std::get_if<feedback::WhichMonth>(&feedback_);
    const auto settled = doubt != nullptr ? dayInMonth(doubt->days, typed) : std::nullopt;
    const auto date = settled ? settled : parseDate(typed);
    if (const auto days = readingsOf(typed)) {
        feedback_ = feedback::WhichMonth{*days};
    } else if (!date) {
        feedback_ = feedback::NotUnderstood{Task::Kind::date};
    } else if (std::chrono::sys_days(*date) > now) {
        feedback_ = feedback::FutureDate{};
    } else {
        templeSince_ = date;
        feedback_ = {};
        finish(Task::Kind::date);
    }
}

void Exercise::answerSplit(std::string_view typed) {
    const auto parked = parseTypedNumber(typed);
    if (!parked || *parked < 1 || *parked > splits_.size()) {
        feedback_ = feedback::NotUnderstood{Task::Kind::split};
        return;
    }
    Split& split = splits_[parked->sizeAtMost(splits_.size()) - 1];
    split.tried = true;
    solution_ = film_ = std::make_shared<Solution>(solutionWithSplit(splits_.size() + 1, split.parked));
    shownMoves_ = 0;
    feedback_ = split;
    if (split.best)
        finish(Task::Kind::split);
}

void Exercise::skipTask() {
    if (const Task* open = task(); open != nullptr) {
        const auto right = std::ranges::find_if(open->options, &Option::right);
        reply(right != open->options.end() ? revealed(*right) : Prose(), true);
    }
}

void Exercise::reply(const Prose& text, bool right) {
    feedback_ = feedback::Reply{text, right};
    tasksDone_ += right ? 1 : 0;
}

void Exercise::finish(Task::Kind kind) {
    if (task() != nullptr && task()->kind == kind)
        reply(task()->done, true);
}

} // namespace hanoi::lesson
