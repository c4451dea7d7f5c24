#include "formats/study_results.hpp"

#include <algorithm>

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "formats/verdicts.hpp"
#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "notation/values.hpp"

namespace hanoi::study {

namespace {

constexpr auto moveColumns =
    std::to_array<const char*>({"participant", "trial", "ms", "event", "disc", "from", "to", "reason",
                                "position", "remaining", "started"});

std::optional<End> endNamed(std::string_view name) {
    for (const End end : {End::solved, End::outOfMoves, End::outOfTime, End::gaveUp, End::interrupted})
        if (nameOf(end) == name)
            return end;
    return std::nullopt;
}

Step stepWith(std::string event, Held held) {
    return {std::move(event), std::to_string(numberOf(held.disc)), toText(held.peg)};
}

Step stepWith(std::string event, DiscMove made) {
    Step step = stepWith(std::move(event), Held{made.disc, made.move.from});
    step.to = toText(made.move.to);
    return step;
}

Step stepWith(const Refusal& refusal) {
    Step step = refusal.disc ? stepWith("refused", DiscMove{*refusal.disc, refusal.move})
                             : Step{.event = "refused", .from = toText(refusal.move.from)};
    step.reason = hanoi::nameOf(refusal.reason);
    return step;
}

/// Gives each whole row under the header, which has as many cells, and its trial.
template <class Take>
Result<void> eachStoredRow(std::string_view stored, std::string_view header, const Run& run, Take take) {
    if (header.starts_with(stored))
        return {};
    table::Rows rows(wholeLines(stored), ',');
    const table::Cells columns = rows.next().value_or(table::Cells());
    if (!stored.starts_with(header))
        return fail(!columns.empty() && columns.back() == closingColumns.back() ? Fault::studyOtherPlan
                                                                                : Fault::studyChanged);
    const std::string own = table::Rows(table::line({&run.participant, 1}), ',').next()->at(0);
    for (;;) {
        const auto cells = rows.next();
        if (cells && cells->empty())
            return {};
        if (!cells || cells->size() != columns.size() || cells->front() != own)
            return fail(Fault::studyChanged);
        const std::string& checksum = cells->at(columns.size() - 2);
        if (!checksum.empty() && cells->back() != std::to_string(formatVersion))
            return fail(Fault::savedNewer, {{"version", cells->back()}});
        if (!checksum.empty() && checksum != run.checksum)
            return fail(Fault::studyOtherPlan);
        const auto trial = parseSize({}, cells->at(1), 1, run.plan.trials.size());
        if (!trial || !take(*trial, *cells))
            return fail(Fault::studyChanged);
    }
}

/// The last move may have been stored without the row that says what it led to.
End endOfCutOff(const Tally& tally, const Trial& trial) {
    const auto reached = parsePosition(tally.last.position);
    if (reached && trial.setup.puzzle().isGoal(reached->position))
        return End::solved;
    const bool usedUp =
        trial.maxMoves && trial.maxMoves->given(Count::parse(tally.first.remaining)) <= tally.moves;
    return usedUp ? End::outOfMoves : End::interrupted;
}

} // namespace

Run::Run(Plan whole, std::string id, std::string_view frontEnd, std::string_view release)
    : checksum(checksumOf(whole)), plan(orderedFor(id, std::move(whole))), participant(std::move(id)),
      ui(frontEnd), version(release) {}

std::optional<Step> stepOf(const Event& event) {
    using Maybe = std::optional<Step>;
    return std::visit(
        Overloaded{
            [](event::Lifted lifted) -> Maybe { return stepWith("lifted", lifted.held); },
            [](event::PutBack back) -> Maybe { return stepWith("put-back", back.held); },
            [](event::Moved moved) -> Maybe { return stepWith("moved", moved.move); },
            [](event::Refused refused) -> Maybe { return stepWith(refused.refusal); },
            [](event::Undone undone) -> Maybe { return stepWith("undone", undone.move); },
            [](const event::Hinted& hinted) -> Maybe { return stepWith("hint", hinted.shown.hint.move); },
            [](const auto&) { return Maybe(); }},
        event);
}

Step stepOf(End end) {
    const std::string name(nameOf(end));
    return end == End::solved || end == End::outOfMoves ? Step{name} : Step{.event = "left", .reason = name};
}

Step firstStep(std::chrono::sys_time<Duration> started) {
    const auto ms = started.time_since_epoch().count();
    return {.event = "started", .started = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(ms / 1000))};
}

void Tally::add(const Step& step) {
    if (step.event == "started")
        first = step;
    if (step.event == "lifted" && !firstMove)
        firstMove = step.ms;
    moves += step.event == "moved" ? 1U : 0U;
    refused += step.event == "refused" ? 1U : 0U;
    hints += step.event == "hint" ? 1U : 0U;
    undos += step.event == "undone" ? 1U : 0U;
    end = endNamed(step.event == "left" ? step.reason : step.event);
    last = step;
}

Sheets headersOf(const Plan& plan) {
    const auto header = [](const auto& own, const table::Cells& copied) {
        table::Cells names(own.begin(), own.end());
        names.insert(names.end(), copied.begin(), copied.end());
        names.insert(names.end(), closingColumns.begin(), closingColumns.end());
        return table::line(names);
    };
    return {header(trialColumns, plan.copiedColumns), header(moveColumns, {})};
}

std::string moveLine(const Run& run, std::size_t trial, const Step& step) {
    const bool isFirst = !step.started.empty();
    return table::line(table::Cells{run.participant, std::to_string(trial), std::to_string(step.ms.count()),
                                    step.event, step.disc, step.from, step.to, step.reason, step.position,
                                    step.remaining, step.started, isFirst ? run.checksum : "",
                                    isFirst ? std::to_string(formatVersion) : ""});
}

std::string trialLine(const Run& run, const Tally& tally) {
    using std::to_string;
    const Trial& trial = run.plan.trials.at(tally.trial - 1);
    table::Cells cells{run.participant,
                       to_string(tally.trial),
                       to_string(trial.row),
                       toCode(trial.setup.puzzle()),
                       trial.practice ? "yes" : "no",
                       tally.first.remaining,
                       std::string(nameOf(tally.end.value_or(End::interrupted))),
                       to_string(tally.moves),
                       to_string(tally.refused),
                       to_string(tally.hints),
                       to_string(tally.undos),
                       tally.firstMove ? to_string(tally.firstMove->count()) : "",
                       to_string(tally.last.ms.count()),
                       tally.last.position,
                       tally.last.remaining,
                       tally.first.started,
                       run.ui,
                       run.version};
    cells.insert(cells.end(), trial.copied.begin(), trial.copied.end());
    cells.resize(trialColumns.size() + run.plan.copiedColumns.size());
    cells.insert(cells.end(), {run.checksum, to_string(formatVersion)});
    return table::line(cells);
}

Result<Progress> progressIn(const Sheets& stored, const Run& run) {
    const Sheets headers = headersOf(run.plan);
    Progress progress{.missing = {wholeLines(stored.trials).empty() ? headers.trials : "",
                                  wholeLines(stored.moves).empty() ? headers.moves : ""}};
    std::vector<End>& ends = progress.ends;
    HANOI_CHECK(eachStoredRow(stored.trials, headers.trials, run, [&](std::size_t trial, const auto& cells) {
        const auto end = endNamed(cells[6]);
        ends.push_back(end.value_or(End::interrupted));
        return end && trial == ends.size();
    }));

    std::vector<Tally> unlisted;
    HANOI_CHECK(eachStoredRow(stored.moves, headers.moves, run, [&](std::size_t trial, const auto& cells) {
        const auto ms = parseNumber({}, cells[2], 0, INT64_MAX);
        if (trial <= ends.size())
            return true;
        if (cells[3] == "started")
            unlisted.push_back({.trial = trial});
        if (!ms || trial != ends.size() + unlisted.size())
            return false;
        unlisted.back().add({cells[3], cells[4], cells[5], cells[6], cells[7],
                             Duration(static_cast<Duration::rep>(*ms)), cells[8], cells[9], cells[10]});
        return true;
    }));

    for (Tally& tally : unlisted) {
        if (!tally.end) {
            Step step = stepOf(endOfCutOff(tally, run.plan.trials[tally.trial - 1]));
            step.ms = tally.last.ms;
            step.position = tally.last.position;
            step.remaining = tally.last.remaining;
            tally.add(step);
            progress.missing.moves += moveLine(run, tally.trial, step);
        }
        ends.push_back(*tally.end);
        progress.missing.trials += trialLine(run, tally);
    }
    return progress;
}

std::string_view wholeLines(std::string_view text) {
    return text.substr(0, text.rfind('\n') + 1);
}

std::string fileNameFor(std::string_view participant) {
    std::string name;
    for (const char c : participant)
        if (std::string_view(R"(/\:*?"<>|%)").find(c) != std::string_view::npos ||
            (name.empty() && (c == '.' || c == '-')))
            name += fmt::format("%{:02X}", static_cast<unsigned char>(c));
        else
            name += c;
    return name;
}

std::string toResultFile(const Sheets& sheets) {
    return fmt::format("{{\"format\":\"hanoi-study\",\"version\":{},\n\"trials\":{},\n\"moves\":{}}}\n",
                       formatVersion, jsonString(sheets.trials), jsonString(sheets.moves));
}

Result<std::optional<Sheets>> parseResultFile(std::string_view text) {
    if (!text::trim(text).starts_with('{') || text.find("\"hanoi-study\"") == std::string_view::npos)
        return std::nullopt;
    using Parsed = nlohmann::json;
    const auto flat = [](int depth, Parsed::parse_event_t /*event*/, Parsed& /*value*/) {
        return depth <= 1;
    };
    Parsed file = Parsed::parse(text, flat, false);
    if (!file.is_object())
        return fail(Fault::dataNotJson);
    if (file["version"].is_number() && file["version"] > formatVersion)
        return fail(Fault::savedNewer, {{"version", file["version"].dump()}});
    for (const char* name : {"trials", "moves"})
        if (!file[name].is_string())
            return fail(Fault::dataBadField, {{"field", name}});
    return Sheets{file["trials"].get<std::string>(), file["moves"].get<std::string>()};
}

} // namespace hanoi::study
