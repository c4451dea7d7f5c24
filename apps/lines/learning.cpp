#include "lines/learning.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "notation/typed.hpp"
#include "play/actions.hpp"
#include "lines/move_reader.hpp"
#include "words/board.hpp"
#include "words/coach.hpp"
#include "words/controls.hpp"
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
    LineLesson(Dialogue& dialogue, Host& host)
        : dialogue_(dialogue), host_(host), course_(host.setting(lesson::Course::setting).value_or("")) {}

    void run(std::optional<std::size_t> chapter) {
        if (chapter)
            course_.open(*chapter);
        showStep();
        while (!ended_) {
            if (taskUnseen_)
                showTask();
            keepProgress();
            const auto typed =
                dialogue_.askCommand(paused_ ? words::askToGoOn : words::askInLesson(exercise(), view()));
            if (!typed)
                return;
            obey(*typed);
        }
    }

private:
    [[nodiscard]] lesson::Exercise& exercise() { return course_.exercise(); }
    [[nodiscard]] std::optional<lesson::StageView> view() const {
        return course_.exercise().view(calendarTime());
    }
    [[nodiscard]] std::size_t shownMoves() const { return view().value().moves; }
    [[nodiscard]] bool inPlay() const {
        const auto& stage = course_.exercise().step().stage;
        return stage && stage->mode == lesson::Stage::Mode::play;
    }

    void keepProgress() {
        if (course_.progress() != kept_) {
            course_.merge(host_.setting(lesson::Course::setting).value_or(""));
            kept_ = course_.progress();
            host_.remember(lesson::Course::setting, kept_);
        }
        for (const Problem& notice : host_.takeNotices())
            dialogue_.say(notice);
    }

    void obey(std::string_view typed) {
        std::string_view argument = typed;
        const std::string_view word = takeWord(argument);
        const auto command = words::lessonCommandNamed(word);
        const auto action = actionNamed(typed);
        if (command == LessonCommand::chapter)
            openChapter(argument);
        else if (const auto move = parseTypedNumber(argument);
                 command == LessonCommand::move && move && exercise().film())
            seek(move->atMost(SIZE_MAX));
        else if (command && command != LessonCommand::move && argument.empty())
            steer(*command);
        else if (action == Action::help)
            dialogue_.list(words::lessonControls());
        else if (typed.empty())
            goOn();
        else if (action && inPlay() && action != Action::watch && intentOf(*action))
            play(*intentOf(*action));
        else if (action == Action::restart && exercise().film())
            seek(0);
        else if (!answer(typed))
            moveAsTyped(typed);
    }

    void steer(LessonCommand command) {
        if (command == LessonCommand::look)
            showStep();
        else if (command == LessonCommand::board)
            showWholeBoard();
        else if (command == LessonCommand::next)
            nextStep();
        else if (exercise().film() && shownMoves() > exercise().step().stage->after)
            seek(shownMoves() - 1);
        else if (course_.atStart())
            dialogue_.say(words::lessonStartsHere);
        else {
            course_.back();
            showStep();
        }
    }

    void showWholeBoard() {
        told_.reset();
        if (!view())
            dialogue_.say(words::notInThisStep);
        else if (paused_)
            showWork();
        else
            showStage();
    }

    void nextStep() {
        ended_ = course_.atEnd();
        if (ended_) {
            dialogue_.list(words::chapterList(course_));
            dialogue_.say(words::lessonEndsHere);
        } else {
            course_.next();
            showStep();
        }
    }

    void openChapter(std::string_view name) {
        if (name.empty()) {
            dialogue_.list(words::chapterList(course_));
            dialogue_.say(words::howToOpenAChapter);
        } else if (const auto chapter = lesson::chapterNamed(name)) {
            course_.open(*chapter);
            showStep();
        } else {
            dialogue_.say(chapter.error());
        }
    }

    /// Enter alone. It never skips a task.
    void goOn() {
        if (paused_)
            showWork();
        else if (inPlay() && view()->game->held)
            play(intent::Cancel{});
        else if (exercise().film() && exercise().film()->length() > shownMoves())
            seek(shownMoves() + 1);
        else if (exercise().task() == nullptr)
            nextStep();
        else
            dialogue_.say(words::taskIsOpen);
    }

    /// Whether the line was taken as an answer.
    bool answer(std::string_view typed) {
        const Task* asked = exercise().asked();
        if (asked == nullptr || asked->kind == Task::Kind::solve || asked->kind == Task::Kind::watch)
            return false;
        const bool changesBoard = asked->kind == Task::Kind::date || asked->kind == Task::Kind::split;
        const std::size_t done = exercise().tasksDone();
        exercise().answer(typed, calendarTime());
        const bool understood =
            !std::holds_alternative<lesson::feedback::NotUnderstood>(exercise().feedback());
        if (!understood && inPlay() && parseTypedMoves(typed))
            return false;
        const bool refused =
            !understood || std::holds_alternative<lesson::feedback::FutureDate>(exercise().feedback());
        if ((changesBoard && !refused) || (exercise().tasksDone() > done && view() && !view()->table.empty()))
            showStage();
        reply(done);
        return true;
    }

    void moveAsTyped(std::string_view typed) {
        const auto number = parseTypedNumber(typed);
        if (number && exercise().film())
            seek(number->atMost(SIZE_MAX));
        else if (!inPlay())
            dialogue_.say(words::notInThisStep);
        else if (const auto read = moves_.read(typed); !read)
            dialogue_.say(read.error());
        while (moves_.hasMore()) {
            const lesson::StageView shown = view().value();
            Events events;
            if (const auto pegs = moves_.next(shown.stage.puzzle.rules(), shown.position); !pegs.empty())
                playAndTell([&] {
                    return events = sendPegs(pegs, std::bind_front(&lesson::Exercise::handle, &exercise()));
                });
            moves_.heed(events);
        }
    }

    void play(const Intent& intent) {
        playAndTell([&] { return exercise().handle(intent); });
    }

    void playAndTell(const std::function<Events()>& act) {
        const std::size_t done = exercise().tasksDone();
        const Snapshot before = view()->game.value();
        const Events events = act();
        const Snapshot game = view()->game.value();
        const bool moved = game.position != before.position;
        if (moved || game.held != before.held || paused_)
            showStage();
        // Other events leave the exercise's last reply standing, and that has been said.
        if (events.empty())
            dialogue_.say(words::nothingChanges);
        else if (moved || std::holds_alternative<event::Refused>(events.back()) ||
                 std::holds_alternative<event::Hinted>(events.back()))
            reply(done);
    }

    void seek(std::size_t moves) {
        const std::size_t done = exercise().tasksDone();
        exercise().seekFilm(moves);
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

    /// Waits before the picture if that would push the words off the screen.
    void showStep() {
        std::vector<std::string> page = words::stepText(exercise().step());
        const bool paged = dialogue_.console().turnPage(exercise().step().title, words::placeIn(course_));
        if (!paged) {
            const auto heading = words::stepHeading(course_, dialogue_.spoken());
            page.insert(page.begin(), heading.begin(), heading.end());
        }
        told_.reset();
        dialogue_.skipLine();
        for (const std::string& paragraph : page)
            teach(paragraph);
        paused_ = !dialogue_.spoken() && (view() || exercise().task() != nullptr) &&
                  !fitsWith(page, paged ? rowsOfAReply : 0);
        if (!paused_)
            showWork();
    }

    [[nodiscard]] bool fitsWith(std::span<const std::string> page, std::size_t moreRows) const {
        const auto shown = view();
        const std::size_t statusAndPrompt = 2;
        const std::size_t rows = dialogue_.rowsFor(page) +
                                 dialogue_.rowsFor(words::taskPage(course_.exercise())) +
                                 (shown ? dialogue_.rowsFor(*shown) : 0) + statusAndPrompt + moreRows;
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
        const auto shown = view();
        if (!shown)
            return;
        if (dialogue_.console().turnPage({}, {})) {
            taskUnseen_ = true;
            if (const auto page = words::stepText(exercise().step()); fitsWith(page, rowsOfAReply))
                for (const std::string& paragraph : page)
                    teach(paragraph);
        }
        const auto before = std::exchange(told_, shown->position);
        dialogue_.showStage(*shown, before);
        if (dialogue_.spoken()) {
            if (shown->game && shown->stage.block && !before)
                dialogue_.say(words::spoken::keyToBlock);
            else if (exercise().film() && shown->moves > 0)
                dialogue_.say(words::moveOf(shown->moves, exercise().film()->length()));
        } else if (shown->game) {
            dialogue_.say(shown->stage.block ? std::string(words::keyToBlock)
                                             : words::progress(*shown->game));
        } else if (exercise().film() && shown->moves > 0) {
            Watch watch(exercise().film());
            watch.seek(shown->moves);
            dialogue_.say(words::describe(watch));
        }
    }

    void showTask() {
        taskUnseen_ = false;
        for (const std::string& paragraph : words::taskPage(exercise()))
            teach(paragraph);
    }

    Dialogue& dialogue_;
    MoveReader moves_{dialogue_};
    Host& host_;
    lesson::Course course_;
    std::string kept_;    ///< the progress that the host has
    bool paused_ = false; ///< the step's words are shown, and its picture and task are still to come
    bool ended_ = false;
    bool taskUnseen_ = false;      ///< a new page has taken it away
    std::optional<Position> told_; ///< the board of this step that was shown last
};

} // namespace

void learnInLines(Dialogue& dialogue, Host& host, std::optional<std::size_t> chapter) {
    dialogue.say(words::welcomeToLesson);
    if (dialogue.spoken())
        dialogue.say(words::spoken::howToHearTheBoard);
    LineLesson(dialogue, host).run(chapter);
}

} // namespace hanoi
