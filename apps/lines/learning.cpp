#include "lines/learning.hpp"

#include <algorithm>

#include "app/actions.hpp"
#include "app/links.hpp"
#include "core/text.hpp"
#include "lines/coding.hpp"
#include "lines/move_reader.hpp"
#include "notation/typed.hpp"
#include "words/board.hpp"
#include "words/coach.hpp"
#include "words/code.hpp"
#include "words/controls.hpp"
#include "words/figures.hpp"
#include "words/lesson.hpp"
#include "words/lesson_text.hpp"
#include "words/review.hpp"
#include "words/spoken.hpp"
#include "words/typed.hpp"
#include "words/watch.hpp"

namespace hanoi {

namespace {

using lesson::Task;
using words::LessonCommand;

constexpr std::size_t rowsOfAReply = 2;

class LineLesson {
public:
    LineLesson(Dialogue& dialogue, app::App& app, const app::Reply& opening)
        : dialogue_(dialogue), app_(app) {
        look(opening);
    }

    void run() {
        showStep();
        while (!ended_) {
            if (taskUnseen_)
                showTask();
            for (const words::Message& remark : std::exchange(remarks_, {}))
                dialogue_.say(remark);
            dialogue_.console().wantsPaste = view_.code && view_.code->output;
            const auto typed = dialogue_.askCommand(paused_ ? words::askToGoOn : prompt());
            dialogue_.console().wantsPaste = false;
            if (!typed)
                return;
            look({}); // time has passed
            if (!obeyAsCode(*typed))
                obey(*typed);
        }
    }

private:
    [[nodiscard]] const lesson::Course& course() const { return view_.course; }
    [[nodiscard]] const lesson::Exercise& exercise() const { return course().exercise(); }
    [[nodiscard]] const std::optional<lesson::StageView>& stage() const { return view_.stage; }
    [[nodiscard]] bool inPlay() const { return stage() && stage()->game; }

    void look(const app::Reply& reply) {
        remarks_.insert(remarks_.end(), reply.remarks.begin(), reply.remarks.end());
        view_ = std::get<app::LessonView>(app_.view().page);
    }

    Events send(const app::Command& command) {
        const app::Reply reply = app_.send(command);
        look(reply);
        return reply.events;
    }

    [[nodiscard]] std::string_view prompt() const {
        const std::string_view own = askAboutCode(view_);
        return own.empty() ? words::askInLesson(exercise(), stage()) : own;
    }

    bool obeyAsCode(std::string_view typed) {
        const auto commands = paused_ && typed.empty() ? std::nullopt : codeCommands(typed, view_);
        if (commands && commands->empty())
            dialogue_.say(words::code::cannotDoThat);
        else if (commands)
            runCode(*commands);
        return commands.has_value();
    }

    void runCode(const std::vector<app::Command>& commands) {
        const std::size_t done = exercise().tasksDone();
        for (const app::Command& command : commands)
            send(command);
        if (const auto* code = std::get_if<app::Code>(&commands.front());
            code != nullptr && !std::holds_alternative<app::Code::Step>(code->what))
            told_.reset(); // the listing is another
        showStage();
        if (exercise().tasksDone() > done)
            reply(done);
    }

    void obey(std::string_view typed) {
        std::string_view argument = typed;
        const std::string_view word = takeWord(argument);
        const auto command = words::lessonCommandNamed(word);
        const auto action = actionNamed(typed);
        if (command == LessonCommand::chapter)
            openChapter(argument);
        else if (const auto move = parseTypedNumber(argument);
                 command == LessonCommand::move && move && view_.film)
            steerFilm(app::Seek{*move});
        else if (command && command != LessonCommand::move && argument.empty())
            steer(*command);
        else if (action == Action::help)
            showHelp();
        else if (typed.empty())
            paused_ ? showWork() : goOn();
        else if (action && inPlay() && action != Action::watch && intentOf(*action))
            play(*action);
        else if (action == Action::restart && view_.film)
            steerFilm(*action);
        else if (view_.code && view_.code->output)
            runCode({app::Answer{readOutput(dialogue_, typed)}});
        else if (!answer(typed))
            moveAsTyped(typed);
    }

    void showHelp() {
        dialogue_.list(words::lessonControls());
        if (view_.code)
            dialogue_.list(words::code::typedControls());
    }

    void steer(LessonCommand command) {
        if (command == LessonCommand::look)
            showStep();
        else if (command == LessonCommand::board)
            showWholeBoard();
        else if (command == LessonCommand::next)
            course().atEnd() ? end() : turn(view_.next.command);
        else if (view_.film && stage()->moves > stage()->stage.after)
            steerFilm(view_.film->back.command);
        else if (view_.back.enabled)
            turn(view_.back.command);
        else
            dialogue_.say(words::lessonStartsHere);
    }

    void showWholeBoard() {
        told_.reset();
        if (!stage())
            dialogue_.say(words::notInThisStep);
        else if (paused_)
            showWork();
        else
            showStage();
    }

    void turn(const app::Command& command) {
        send(command);
        showStep();
    }

    void end() {
        ended_ = true;
        dialogue_.list(words::chapterList(course()));
        dialogue_.say(words::lessonEndsHere);
    }

    void openChapter(std::string_view name) {
        if (name.empty()) {
            dialogue_.list(words::chapterList(course()));
            dialogue_.say(words::howToOpenAChapter);
        } else if (name == lesson::lectureName) {
            turn(app::lectureStart());
        } else if (const auto chapter = lesson::chapterNamed(name)) {
            turn(app::OpenStep{*chapter});
        } else {
            dialogue_.say(chapter.error());
        }
    }

    /// Enter alone. Shows whatever the application has made of it.
    void goOn() {
        const app::LessonView before = view_;
        const Events events = send(app::Turn::goOn);
        if (&exercise().step() != &before.course.exercise().step())
            showStep();
        else if (!events.empty())
            tellPlay(before, events);
        else if (view_.film && stage()->moves != before.stage->moves)
            tellFilm(before.course.exercise().tasksDone());
        else if (exercise().task() == nullptr)
            end();
    }

    /// Whether the line was taken as an answer.
    bool answer(std::string_view typed) {
        const Task* asked = exercise().asked();
        if (asked == nullptr || asked->kind == Task::Kind::solve || asked->kind == Task::Kind::watch ||
            asked->kind == Task::Kind::run)
            return false;
        const bool changesBoard = asked->kind == Task::Kind::date || asked->kind == Task::Kind::split;
        const std::size_t done = exercise().tasksDone();
        send(app::Answer{std::string(typed)});
        const bool understood =
            !std::holds_alternative<lesson::feedback::NotUnderstood>(exercise().feedback());
        if (!understood && inPlay() && parseTypedMoves(typed))
            return false;
        const bool refused = !understood ||
                             std::holds_alternative<lesson::feedback::FutureDate>(exercise().feedback()) ||
                             std::holds_alternative<lesson::feedback::WhichMonth>(exercise().feedback());
        if ((changesBoard && !refused) || (exercise().tasksDone() > done && stage() &&
                                           (!stage()->table.empty() || !stage()->working.lines.empty())))
            showStage();
        reply(done);
        return true;
    }

    void moveAsTyped(std::string_view typed) {
        const auto number = parseTypedNumber(typed);
        if (number && view_.film)
            steerFilm(app::Seek{*number});
        else if (!inPlay())
            dialogue_.say(words::notInThisStep);
        else if (const auto read = moves_.read(typed); !read)
            dialogue_.say(read.error());
        while (moves_.hasMore()) {
            const auto move = moves_.next(stage()->stage.puzzle.rules(), stage()->position);
            moves_.heed(move ? play(*move) : Events());
        }
    }

    Events play(const app::Command& command) {
        const app::LessonView before = view_;
        Events events = send(command);
        tellPlay(before, events);
        return events;
    }

    void tellPlay(const app::LessonView& earlier, const Events& events) {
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

    void steerFilm(const app::Command& command) {
        const std::size_t done = exercise().tasksDone();
        send(command);
        tellFilm(done);
    }

    void tellFilm(std::size_t done) {
        showStage();
        if (exercise().tasksDone() > done)
            reply(done);
        else
            showTask();
    }

    /// Goes on to the next task, if one has been done since `doneBefore`.
    void reply(std::size_t doneBefore) {
        const bool unasked = std::exchange(paused_, false);
        if (const auto [prose, tone] = words::reply(exercise()); !prose.empty())
            teach(lesson::toPlainText(prose), tone);
        if (exercise().task() != nullptr && (unasked || exercise().tasksDone() > doneBefore)) {
            dialogue_.skipLine();
            showTask();
        }
    }

    /// Waits before the task if that would push the words off the screen.
    void showStep() {
        std::vector<std::string> page = words::stepText(exercise().step());
        const bool paged = dialogue_.console().turnPage(exercise().step().title, words::placeIn(course()));
        if (!paged) {
            const auto heading = words::stepHeading(course(), dialogue_.spoken());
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

    /// A page keeps the board under the words that speak of it. The figure may have to wait with the task.
    void previewStage(std::size_t rowsTaken) {
        lesson::StageView shown = *stage();
        const auto fits = [&] {
            return rowsTaken + dialogue_.rowsFor(shown) < dialogue_.console().abilities().rows;
        };
        if (!fits())
            shown.stage.companion = lesson::Companion::none;
        if (fits())
            dialogue_.showStage(shown, std::nullopt);
    }

    [[nodiscard]] bool fitsWith(std::span<const std::string> page, std::size_t moreRows) const {
        const auto& shown = stage();
        const std::size_t statusAndPrompt = 2;
        const std::size_t rows = dialogue_.rowsFor(page) + dialogue_.rowsFor(words::taskPage(exercise())) +
                                 (shown ? dialogue_.rowsFor(*shown) : 0) +
                                 (view_.code ? view_.code->lines.size() + 1 : 0) + statusAndPrompt + moreRows;
        return rows <= dialogue_.console().abilities().rows;
    }

    void teach(const std::string& paragraph, words::Tone tone = words::Tone::plain) {
        dialogue_.say(dialogue_.spoken() ? words::spoken::formulas(paragraph) : paragraph, tone);
    }

    void showWork() {
        showStage();
        showTask();
    }

    void showStage() {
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

    void showTask() {
        taskUnseen_ = false;
        for (const std::string& paragraph : words::taskPage(exercise()))
            teach(paragraph);
    }

    Dialogue& dialogue_;
    MoveReader moves_{dialogue_};
    app::App& app_;
    app::LessonView view_;
    std::vector<words::Message> remarks_; ///< said just before the prompt, where no new page takes them away
    bool paused_ = false; ///< the step's words are shown, and its picture and task are still to come
    bool ended_ = false;
    bool taskUnseen_ = false;      ///< a new page has taken it away
    std::optional<Position> told_; ///< the board of this step that was shown last
};

} // namespace

void learnInLines(Dialogue& dialogue, app::App& app, const app::Reply& opening) {
    dialogue.say(words::welcomeToLesson);
    if (dialogue.spoken())
        dialogue.say(words::spoken::howToHearTheBoard);
    LineLesson(dialogue, app, opening).run();
}

} // namespace hanoi
