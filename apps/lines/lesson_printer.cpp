#include "lines/lesson_printer.hpp"

#include <utility>

#include "lines/coding.hpp"
#include "words/board.hpp"
#include "words/coach.hpp"
#include "words/figures.hpp"
#include "words/lesson.hpp"
#include "words/lesson_text.hpp"
#include "words/review.hpp"
#include "words/spoken.hpp"
#include "words/typed.hpp"
#include "words/watch.hpp"

namespace hanoi {

namespace {

constexpr std::size_t rowsOfAReply = 2;

} // namespace

void LessonPrinter::showTaskIfUnseen() {
    if (taskUnseen_)
        showTask();
}

void LessonPrinter::showWholeBoard() {
    told_.reset();
    if (!stage())
        dialogue_.say(words::notInThisStep);
    else if (paused_)
        showWork();
    else
        showStage();
}

void LessonPrinter::tellPlay(const app::LessonView& earlier, const Events& events) {
    const Snapshot& before = earlier.stage.value().game.value();
    const Snapshot& game = stage().value().game.value();
    const bool moved = game.position != before.position;
    if (moved || game.held != before.held || paused_)
        showStage();
    // Other events leave the exercise's last reply standing, and that has been said.
    if (events.empty())
        dialogue_.say(words::nothingChanges);
    else if (moved || std::holds_alternative<event::Refused>(events.back()) ||
             std::holds_alternative<event::Hinted>(events.back()))
        reply(earlier.course.exercise().tasksDone());
}

void LessonPrinter::tellFilm(std::size_t done) {
    showStage();
    if (exercise().tasksDone() > done)
        reply(done);
    else
        showTask();
}

void LessonPrinter::reply(std::size_t doneBefore) {
    const bool unasked = std::exchange(paused_, false);
    if (const auto [prose, tone] = words::reply(exercise()); !prose.empty())
        teach(lesson::toPlainText(prose), tone);
    if (exercise().task() != nullptr && (unasked || exercise().tasksDone() > doneBefore)) {
        dialogue_.skipLine();
        showTask();
    }
}

void LessonPrinter::showStep() {
    std::vector<std::string> page = words::stepText(exercise().step());
    const bool paged = dialogue_.console().turnPage(exercise().step().title, words::placeIn(view_.course));
    if (!paged) {
        const auto heading = words::stepHeading(view_.course, dialogue_.spoken());
        page.insert(page.begin(), heading.begin(), heading.end());
    }
    told_.reset();
    dialogue_.skipLine();
    for (const std::string& paragraph : page)
        teach(paragraph);
    paused_ = !dialogue_.spoken() && (stage() || exercise().task() != nullptr) &&
              !fitsWith(page, paged ? rowsOfAReply : 0);
    if (paused_ && paged && view_.code && !view_.code->output) {
        previewCode(dialogue_, view_);
        return;
    }
    if (!paused_)
        showWork();
    else if (paged && stage())
        previewStage(dialogue_.rowsFor(page));
}

void LessonPrinter::previewStage(std::size_t rowsTaken) {
    lesson::StageView shown = *stage();
    const auto fits = [&] {
        return rowsTaken + dialogue_.rowsFor(shown) < dialogue_.console().abilities().rows;
    };
    if (!fits())
        shown.stage.companion = lesson::Companion::none;
    if (fits())
        dialogue_.showStage(shown, std::nullopt);
}

bool LessonPrinter::fitsWith(std::span<const std::string> page, std::size_t moreRows) const {
    const auto& shown = stage();
    const std::size_t statusAndPrompt = 2;
    const std::size_t rows = dialogue_.rowsFor(page) + dialogue_.rowsFor(words::taskPage(exercise())) +
                             (shown ? dialogue_.rowsFor(*shown) : 0) +
                             (view_.code ? view_.code->lines.size() + 1 : 0) + statusAndPrompt + moreRows;
    return rows <= dialogue_.console().abilities().rows;
}

void LessonPrinter::teach(const std::string& paragraph, words::Tone tone) {
    dialogue_.say(dialogue_.spoken() ? words::spoken::formulas(paragraph) : paragraph, tone);
}

void LessonPrinter::showWork() {
    showStage();
    showTask();
}

void LessonPrinter::showStage() {
    paused_ = false;
    const auto& shown = stage();
    if (!shown)
        return;
    if (dialogue_.console().turnPage({}, {})) {
        taskUnseen_ = true;
        if (const auto page = words::stepText(exercise().step()); fitsWith(page, rowsOfAReply))
            for (const std::string& paragraph : page)
                teach(paragraph);
    }
    const auto before = std::exchange(told_, shown->position);
    if (view_.code) {
        showCode(dialogue_, view_, before);
        return;
    }
    dialogue_.showStage(*shown, before);
    if (dialogue_.spoken()) {
        if (shown->game && shown->stage.block && !before)
            dialogue_.say(words::spoken::keyToBlock);
        else if (view_.film && shown->moves > 0)
            dialogue_.say(words::moveOf(shown->moves, view_.film->watch.length()));
    } else if (shown->game) {
        dialogue_.say(shown->stage.block ? std::string(words::keyToBlock)
                                         : words::movesSoFar(shown->game->moves));
    } else if (view_.film && shown->moves > 0) {
        dialogue_.say(words::describe(view_.film->watch));
    }
}

void LessonPrinter::showTask() {
    taskUnseen_ = false;
    for (const std::string& paragraph : words::taskPage(exercise()))
        teach(paragraph);
}

} // namespace hanoi
