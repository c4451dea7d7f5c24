#include "lines/learning.hpp"

#include <algorithm>

#include "app/actions.hpp"
#include "app/links.hpp"
#include "core/text.hpp"
#include "lines/choosing.hpp"
#include "lines/coding.hpp"
#include "lines/lesson_printer.hpp"
#include "lines/move_reader.hpp"
#include "notation/typed.hpp"
#include "words/code.hpp"
#include "words/controls.hpp"
#include "words/lesson.hpp"
#include "words/lesson_text.hpp"
#include "words/spoken.hpp"
#include "words/typed.hpp"

namespace hanoi {

namespace {

using lesson::Task;
using words::LessonCommand;

class LineLesson {
public:
    LineLesson(Dialogue& dialogue, app::App& app, const app::Reply& opening)
        : dialogue_(dialogue), app_(app) {
        look(opening);
    }

    void run() {
        printer_.showStep();
        while (!ended_) {
            printer_.showTaskIfUnseen();
            for (const words::Message& remark : std::exchange(remarks_, {}))
                dialogue_.say(remark);
            dialogue_.console().wantsPaste = view_.code && view_.code->output;
            const auto typed = dialogue_.askCommand(printer_.paused() ? words::askToGoOn : prompt());
            dialogue_.console().wantsPaste = false;
            if (!typed)
                return;
            look({}); // time has passed
            if (const auto language = languageAskedFor(*typed))
                changeLanguage(*language);
            else if (!obeyAsCode(*typed))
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
        const auto commands = printer_.paused() && typed.empty() ? std::nullopt : codeCommands(typed, view_);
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
            printer_.forgetBoard(); // the listing is another
        printer_.showStage();
        if (exercise().tasksDone() > done)
            printer_.reply(done);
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
            printer_.paused() ? printer_.showWork() : goOn();
        else if (action && inPlay() && action != Action::watch && intentOf(*action))
            play(*action);
        else if (action == Action::restart && view_.film)
            steerFilm(*action);
        else if (view_.code && view_.code->output)
            runCode({app::Answer{readOutput(dialogue_, typed)}});
        else if (!answer(typed))
            moveAsTyped(typed);
    }

    void changeLanguage(std::string_view given) {
        if (!chooseLanguage(dialogue_, app_, given))
            return;
        look({});
        printer_.showStep();
    }

    void showHelp() {
        dialogue_.list(words::lessonControls());
        if (view_.code)
            dialogue_.list(words::code::typedControls());
    }

    void steer(LessonCommand command) {
        if (command == LessonCommand::look)
            printer_.showStep();
        else if (command == LessonCommand::board)
            printer_.showWholeBoard();
        else if (command == LessonCommand::next)
            course().atEnd() ? end() : turn(view_.next.command);
        else if (view_.film && stage()->moves > stage()->stage.after)
            steerFilm(view_.film->back.command);
        else if (view_.back.enabled)
            turn(view_.back.command);
        else
            dialogue_.say(words::lessonStartsHere);
    }

    void turn(const app::Command& command) {
        send(command);
        printer_.showStep();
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
            printer_.showStep();
        else if (!events.empty())
            printer_.tellPlay(before, events);
        else if (view_.film && stage()->moves != before.stage->moves)
            printer_.tellFilm(before.course.exercise().tasksDone());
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
            printer_.showStage();
        printer_.reply(done);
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
        printer_.tellPlay(before, events);
        return events;
    }

    void steerFilm(const app::Command& command) {
        const std::size_t done = exercise().tasksDone();
        send(command);
        printer_.tellFilm(done);
    }

    Dialogue& dialogue_;
    MoveReader moves_{dialogue_};
    app::App& app_;
    app::LessonView view_;
    LessonPrinter printer_{dialogue_, view_};
    std::vector<words::Message> remarks_; ///< said just before the prompt, where no new page takes them away
    bool ended_ = false;
};

} // namespace

void learnInLines(Dialogue& dialogue, app::App& app, const app::Reply& opening) {
    dialogue.say(words::welcomeToLesson);
    if (dialogue.spoken())
        dialogue.say(words::spoken::howToHearTheBoard);
    LineLesson(dialogue, app, opening).run();
}

} // namespace hanoi
