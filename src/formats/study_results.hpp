#pragma once

#include <array>

#include "formats/plan.hpp"
#include "formats/protocol.hpp"
#include "play/events.hpp"

/// The two tables that a participant leaves. They are also all that a study needs to go on.
/// docs/study.md has the columns.
namespace hanoi::study {

inline constexpr std::size_t formatVersion = 1;

inline constexpr auto trialColumns = std::to_array<const char*>(
    {"participant", "trial", "row", "puzzle", "practice", "minimum", "end", "moves", "refused", "hints",
     "undos", "first_move_ms", "ms", "position", "remaining", "started", "ui", "version"});
/// At the end of both tables.
inline constexpr auto closingColumns = std::to_array<const char*>({"plan_checksum", "format_version"});

using protocol::End;

enum class Sheet : std::uint8_t { trials, moves };

/// As CSV.
struct Sheets {
    std::string trials;
    std::string moves;
};

/// One participant's go at a plan.
struct Run {
    Run(Plan whole, std::string id, std::string_view frontEnd, std::string_view release);

    std::string checksum;
    Plan plan; ///< in this participant's order
    std::string participant;
    std::string ui;
    std::string version;
};

/// A row of the table of moves, from `ms` on.
struct Step {
    std::string event;
    std::string disc;
    std::string from;
    std::string to;
    std::string reason;
    Duration ms{};
    std::string position;
    std::string remaining;
    std::string started; ///< in the first of a trial
};

/// Each without its time and its position. Mere remarks give nothing.
std::optional<Step> stepOf(const Event& event);
Step stepOf(End end);
Step firstStep(std::chrono::sys_time<Duration> started);

/// A row of the table of trials, which follows from the trial's steps alone.
struct Tally {
    std::size_t trial = 0; ///< from 1
    Step first;
    Step last;
    std::size_t moves = 0;
    std::size_t refused = 0;
    std::size_t hints = 0;
    std::size_t undos = 0;
    std::optional<Duration> firstMove;
    std::optional<End> end;

    void add(const Step& step);
};

Sheets headersOf(const Plan& plan);
std::string moveLine(const Run& run, std::size_t trial, const Step& step);
std::string trialLine(const Run& run, const Tally& tally);

struct Progress {
    std::vector<End> ends; ///< of each trial that has begun
    Sheets missing;        ///< to be added after the last whole lines, the moves first
};

/// Reads what is stored, wherever its writing was cut off. Fails if it is of another run.
Result<Progress> progressIn(const Sheets& stored, const Run& run);

std::string_view wholeLines(std::string_view text);

/// The ID as the beginning of a file's name, on any system.
std::string fileNameFor(std::string_view participant);

/// The one file that the page gives a participant.
std::string toResultFile(const Sheets& sheets);
/// Nothing if the text is not meant to be one.
Result<std::optional<Sheets>> parseResultFile(std::string_view text);

} // namespace hanoi::study
