#pragma once

#include <functional>
#include <memory>

#include "app/command.hpp"
#include "checker/judgement.hpp"
#include "coach/review.hpp"
#include "lesson/course.hpp"
#include "play/record.hpp"
#include "play/stars.hpp"
#include "play/watch.hpp"
#include "words/game.hpp"
#include "words/lesson.hpp"

/// All that a front end shows, as plain values that are already worded.
namespace hanoi::app {

struct Button {
    Command command;
    std::string label;
    bool enabled = true;
    std::string detail;   ///< its purpose, or a remark beside the label
    char key = 0;         ///< zero for none
    bool primary = false; ///< what most users want next
    bool chosen = false;  ///< the present one of several, or a switch that is on
};

/// A message that is kept is worded each time, so that it follows the language.
using Wording = std::function<words::Message()>;

using Buttons = std::vector<Button>;

Button buttonFor(Action action, bool enabled = true);

struct Stepper {
    std::string label;
    Button less;
    Button more;
};

struct FilmView {
    Watch watch;
    Button back;
    Button play; ///< or pause
    Button forward;
    Button speed;
};

struct Score {
    std::string value;
    std::string caption;
};

struct ResultView {
    words::Message verdict;
    Stars stars = 0;
    Buttons buttons;    ///< the first is the fitting one
    std::string streak; ///< after the puzzle of the day
};

/// So many stars for at most so many moves.
struct StarGoal {
    Stars stars;
    std::string moves;
    bool open; ///< until more moves than that are made, or help is taken
};

struct PlayView {
    Snapshot game;
    Position position; ///< the game's, or that of Watch
    std::string goal;
    words::Message rule; ///< or, in its place, that a challenge can no longer be won
    std::vector<Score> scores;
    words::Message message;
    Buttons buttons;
    std::optional<FilmView> watch;
    std::optional<ResultView> result;
    std::string kind;
    Buttons kinds;
    Stepper size; ///< or the stage, or the day
    std::vector<StarGoal> starGoals;
    std::string starRule;
    std::optional<words::Message> quest; ///< the stage or the day, and its idea
    std::optional<Button> lesson;        ///< the step that helps, after two poor tries
    bool newcomer = false;               ///< who has not won yet, and is shown the goal without words
    std::optional<Move> firstDrag;       ///< to be shown to a newcomer
};

struct ReviewView {
    std::shared_ptr<const Review> review; ///< changes only when a review opens, and when it has been judged
    std::size_t moves = 0;                ///< that are made on the board
    Position position;
    words::Message summary;
    std::vector<std::string> notes;
    words::Message message;
    std::shared_ptr<const Buttons> slips; ///< the first limits::listedSlips; changes with `review`
    std::optional<std::size_t> slip;      ///< the one that comes next on the board
    Button back;
    Button forward;
    Button nextSlip;
    Button takeOver;
    Button close;
};

struct Choice {
    lesson::Prose answer;
    Command command;
};

struct TaskView {
    const lesson::Task* asked = nullptr; ///< null once there is nothing left to answer
    std::string heading;
    lesson::Prose prompt;
    std::vector<Choice> choices;
    std::optional<std::string> example; ///< for a box to type an Answer in
    Buttons buttons;
    words::LessonReply reply;
    bool replyComesFirst = false; ///< it praises the task before, and is not this one's answer
};

struct CodePart {
    std::string text;
    bool keyword = false;
    std::optional<Button> slot; ///< stands in place of the text
};

struct CodeLine {
    enum class Mark : std::uint8_t { none, running, failed };

    std::size_t indent = 0; ///< in levels
    std::vector<CodePart> parts;
    Mark mark = Mark::none;

    [[nodiscard]] std::string text() const;
};

struct StackView {
    std::string title;
    std::vector<std::string> columns;
    std::vector<std::vector<std::string>> frames; ///< the one that runs is the last
};

struct CodeView {
    std::string title;
    Buttons languages;
    std::vector<CodeLine> lines; ///< numbered from 1
    std::optional<StackView> stack;
    std::string tally;
    Buttons pieces; ///< each adds a line, but the last removes one
    words::Message status;
    Buttons steps;                     ///< in the order of Code::Step; at the end, rewind replaces run
    std::optional<std::string> output; ///< the name of a box for an Answer of several lines
};

struct LessonView {
    lesson::Course course;
    std::optional<lesson::StageView> stage;
    std::optional<FilmView> film;
    std::optional<CodeView> code;
    std::optional<TaskView> task;
    std::optional<words::Message> remark;
    std::string chapter;
    Buttons chapters; ///< and the lecture
    Buttons resets;
    std::string step;
    Buttons steps;
    Button back;
    Button next;
};

struct StageTile {
    Puzzle puzzle;
    std::size_t number;
    Stars stars;
    std::string title;
    std::string idea;
    Button play; ///< chosen if it is the suggested one
};

struct LandView {
    std::string name;
    std::vector<StageTile> stages;
};

struct JourneyView {
    words::Message message;
    std::vector<LandView> lands;
    Button next;
};

struct DayTile {
    Stars stars;
    bool onTheDay; ///< so it counts for a streak
    Button play;   ///< chosen if it is today
};

struct DailyView {
    words::Message message;
    Puzzle puzzle = Puzzle::standard(1); ///< today's
    std::string date;
    std::string about;
    Stars stars = 0;
    Buttons buttons;
    Stepper month;
    std::vector<std::string> weekdays; ///< from Monday
    std::size_t blanks = 0;            ///< in the week before the first of the month
    std::vector<DayTile> days;
};

struct RecordRow {
    Stars stars;
    std::vector<std::string> cells; ///< the name, the standing, the moves, any undos, the time and the date
};

struct PuzzleRecords {
    Puzzle puzzle;
    std::string title;
    std::optional<Button> play;
    std::vector<RecordRow> rows;
    std::vector<std::size_t> trend; ///< the moves of some wins, evenly from the first to the latest
    std::string progress;           ///< the same in words; both are empty until there are two
};

struct RecordTile {
    Stars stars;
    Button play;
};

struct RecordsView {
    std::vector<Record> records;
    words::Message message;
    Buttons quests; ///< the journey and the daily puzzle, each with how far it has come
    std::vector<RecordTile> towers;
    std::vector<RecordTile> variants;
    std::vector<PuzzleRecords> puzzles; ///< that of the present game first
    std::optional<Button> more;
};

struct ClassRow {
    std::string student;
    std::string file;
    Verdict verdict;
    std::string verdictWord;
    std::string moves;
    std::string puzzle;
    std::string finding;
    Button replay;
};

struct CheckView {
    words::Message message; ///< empty until something is handed in
    Buttons columns;
    bool descending = false;
    std::vector<ClassRow> rows;
    Button exportCsv;
};

/// The researcher's page. What it says of a plan and of results is in study_desk.hpp.
struct StudyView {
    words::Message message;
};

struct KindTile {
    Puzzle sample;
    Button choose;
};

struct NewGameView {
    Setup proposed;
    std::vector<KindTile> kinds;
    Stepper discs;
    Stepper pegs;
    std::string code;
    words::Message note;
    Button cancel;
    Button start;
};

struct HelpView {
    Setup setup;
    std::vector<std::string> rules;
    Button close;
};

struct SettingsView {
    Settings values;
    Buttons themes;
    Button motion;
    Buttons textSizes; ///< larger, smaller and usual
    Button mute;       ///< or its opposite
    Buttons languages; ///< each in its own script, with its code as the detail
};

struct View {
    std::variant<PlayView, ReviewView, LessonView, RecordsView, CheckView, StudyView, JourneyView, DailyView>
        page;
    std::variant<std::monostate, NewGameView, HelpView> sheet; ///< lies over the page
    Buttons tabs;    ///< where room is short, the last is left to the menu
    Buttons actions; ///< in the order of Action
    SettingsView settings;
    std::string name;

    [[nodiscard]] const Button& button(Action action) const {
        return actions.at(static_cast<std::size_t>(action));
    }
};

} // namespace hanoi::app
