#pragma once

#include <string>
#include <variant>

#include "app/actions.hpp"
#include "app/settings.hpp"
#include "lesson/code/listing.hpp"
#include "play/daily.hpp"
#include "play/kinds.hpp"
#include "words/game.hpp"

/// All that a user can ask of the application. A command that makes no sense at the moment does nothing.
namespace hanoi::app {

enum class Page : std::uint8_t { play, learn, records, check, study, journey, daily };

/// Through Watch, a film of the lesson or a review.
enum class Steer : std::uint8_t {
    forward,
    back,
    toStart,
    toEnd,
    play,
    pause,
    faster,
    slower,
    nextSpeed,
    nextSlip
};

/// To the board after so many moves.
struct Seek {
    Count moves;
};

/// Plays on from the board that Watch or a review shows.
struct TakeOver {};

/// Leaves the sheet, else the records, the map, the calendar, the class, the review or Watch.
struct Close {};

struct Start {
    Setup setup;
};

/// Starts such a game with the discs of this one. In the sheet for a new game, it only proposes it.
struct ChooseKind {
    Kind kind;
};

/// In the sheet for a new game: a game, or the code of one.
struct Propose {
    std::variant<Setup, std::string> game;
};

/// A saved game, a puzzle's code, a link or a move list. Without a text, the platform reads the file.
struct Open {
    std::string file;
    std::optional<std::string> text;
};

/// "play/CODE", "learn/secret" and so on: what follows the # of the page's address. Empty for the game.
struct FollowLink {
    std::string link;
};

/// Plays a stage of the journey. An unfinished game of it goes on.
struct OpenStage {
    std::size_t index = 0;
};

/// The same for a daily puzzle.
struct OpenDay {
    Day day;
};

/// What a game may be played for.
using Quest = std::variant<OpenStage, OpenDay>;

struct ShowMonth {
    std::chrono::year_month month;
};

struct ShareDay {
    Day day;
};

struct OpenStep {
    std::size_t chapter = 0;
    std::size_t step = 0;
    bool inLecture = false; ///< so that turning the page keeps to the lecture's steps
};

/// Forgets which steps are done, or takes that back.
struct ResetLesson {
    bool undo = false;
};

/// Through the lesson.
enum class Turn : std::uint8_t {
    next,
    back,
    goOn,    ///< the film's next move or the next step, but never past an open task
    present, ///< a presenter's one button: the film, each answer, and then the next step
    retract  ///< the other button: hides the last answer, else rewinds the film, else goes back a step
};

struct Choose {
    std::size_t option = 0;
};

struct Answer {
    std::string typed;
};

/// For the lesson's function.
struct Code {
    enum class Step : std::uint8_t { back, into, over, out, run, rewind };

    struct Fill {
        lesson::code::Slot slot;
        lesson::code::Parameter with;
    };

    /// The last statement.
    struct Remove {};

    /// A kind of statement is added at the end.
    std::variant<Step, lesson::code::Language, lesson::code::Statement::Kind, Fill, Remove> what;
};

struct Rename {
    std::string typed;
};

struct ChooseLanguage {
    const words::Language* language;
};

struct ShowMoreRecords {};

/// One file of a student. The platform has its text, unless it has met a problem.
struct HandedIn {
    std::string student;
    std::string file;
    std::optional<Problem> problem;
};

struct Check {
    std::vector<HandedIn> files;
    std::string task;     ///< a number of discs or a code; empty for what most of them solve
    std::string pegNames; ///< as for --peg-names, or empty
};

/// Sorts the class by it.
enum class ClassColumn : std::uint8_t { student, verdict, moves };

struct ReplayRow {
    std::size_t row = 0;
};

struct ExportClass {};

/// Something of the front end's own has come between the user and the page, or has gone.
struct Cover {
    enum class By : std::uint8_t { menu, hiding };
    By by;
    bool covered;
};

/// How a Request has ended.
struct Report {
    words::Message message;
};

/// A Move lifts a disc and drops it. Settings take the place of the present ones.
using Command = std::variant<DiscIntent, Move, Action, Page, Steer, Seek, TakeOver, Close, Start, ChooseKind,
                             Propose, Open, FollowLink, OpenStage, OpenDay, ShowMonth, ShareDay, OpenStep,
                             ResetLesson, Turn, Choose, Answer, Code, Rename, Settings, ChooseLanguage,
                             ShowMoreRecords, Check, ClassColumn, ReplayRow, ExportClass, Cover, Report>;

} // namespace hanoi::app
