#include <fmt/format.h>

#include "core/text.hpp"
#include "lesson/calls.hpp"
#include "lesson/prose.hpp"
#include "lesson/splits.hpp"
#include "notation/puzzles.hpp"
#include "print/listings.hpp"
#include "print/page.hpp"
#include "print/worksheet.hpp"
#include "words/numbers.hpp"
#include "words/print.hpp"

namespace hanoi::paper {

namespace {

/// A table that grows a column at a time, with its headings on the left.
class Grid {
public:
    explicit Grid(std::span<const words::Phrase> heads) {
        for (const std::string_view head : heads)
            rows_.push_back(element("th", marked(head)));
    }

    void add(std::initializer_list<std::string> column) {
        auto row = rows_.begin();
        for (const std::string& cell : column)
            *row++ += element("td", cell);
    }

    [[nodiscard]] std::string html() const {
        return element("table", element("tr", text::join(rows_, "</tr>\n<tr>")));
    }

private:
    std::vector<std::string> rows_;
};

class SheetWriter {
public:
    /// Copies count from 1; zero is for a sheet that is alone in its file.
    SheetWriter(const Worksheet& sheet, std::size_t copy, bool key) : sheet_(sheet), copy_(copy), key_(key) {}

    [[nodiscard]] std::string html() const {
        namespace say = words::paper;
        const std::string kicker =
            text::escapeMarkup(say::title) + (sheet_.taught.empty() ? "" : " · " + marked(sheet_.taught));
        std::string html =
            element("p", kicker, "kicker") + element("h1", say::sheetTitle(sheet_.seed, copy_, key_));
        if (!key_)
            html += element("p", element("span", say::pupil[0]) + element("span", say::pupil[1]), "pupil");
        html = element("header", html);
        if (!sheet_.endings.empty())
            html += exercise(say::finishTitle, say::rules, endings(sheet_.endings));
        if (!sheet_.temples.empty())
            html += exercise(say::templeTitle, say::templePrompt, temples());
        if (!sheet_.jobs.empty())
            html += exercise(say::jobsTitle, say::jobsPrompt, jobs());
        if (!sheet_.moves.empty())
            html += exercise(say::whichDiscTitle, say::whichDiscPrompt(Worksheet::towerDiscs), moves());
        if (!sheet_.table.empty())
            html += exercise(say::tableTitle, say::tablePrompt, table(sheet_.table, say::tableHeads));
        if (!sheet_.gaps.empty())
            html += exercise(say::proofTitle, say::proofPrompt, proof());
        if (sheet_.recurrence)
            html += induction(*sheet_.recurrence);
        if (!sheet_.parked.empty())
            html += exercise(say::splitsTitle, say::splitsPrompt(sheet_.splitDiscs), splits());
        if (sheet_.trace)
            html += trace(*sheet_.trace);
        if (!sheet_.adjacentEndings.empty())
            html += exercise(say::adjacentTitle, say::adjacentRules,
                             endings(sheet_.adjacentEndings) + element("p", marked(say::adjacentPrompt)) +
                                 table(sheet_.adjacentTable, say::adjacentHeads));
        return element("article", html, "sheet");
    }

private:
    static std::string exercise(std::string_view title, std::string_view prompt, const std::string& work) {
        return '\n' +
               element("section", element("h2", title) + element("p", marked(prompt)) + work, "exercise");
    }

    /// The sheet itself holds no answer, not even a hidden one.
    [[nodiscard]] std::string blank(const std::string& answer) const {
        return element("span", key_ ? answer : "", "blank");
    }

    [[nodiscard]] std::string endings(std::span<const Worksheet::Ending> asked) const {
        std::string html;
        for (const auto& [puzzle, moves] : asked) {
            Grid grid(words::paper::moveHeads);
            for (std::size_t number = 0; const auto& [disc, move] : moves)
                grid.add({std::to_string(++number), blank(std::to_string(numberOf(disc))),
                          blank({letterOf(move.from)}), blank({letterOf(move.to)})});
            const std::string prompt = words::paper::finishPrompt(puzzle.goalPegs().front(), moves.size());
            const std::string code = toCode(puzzle);
            const std::string check =
                key_ ? element("p", element("code", "hanoi check --puzzle " + code), "check") : "";
            html += element("div",
                            boardPicture({puzzle.rules(), puzzle.start(), puzzle.goalPegs()}, {330, 200},
                                         fmt::format("copy{}-{}", copy_, text::replaceAll(code, "/", "-"))) +
                                element("div", element("p", marked(prompt)) + grid.html() + check),
                            "ending");
        }
        return html;
    }

    [[nodiscard]] std::string moves() const {
        Grid grid(words::paper::whichDiscHeads);
        for (const auto& [number, disc] : sheet_.moves)
            grid.add({std::to_string(number), blank(fmt::format("{:b}", number)),
                      blank(std::to_string(numberOf(disc)))});
        return grid.html();
    }

    [[nodiscard]] std::string table(std::span<const Worksheet::Column> columns,
                                    std::span<const words::Phrase> heads) const {
        Grid grid(heads);
        for (const Worksheet::Column& column : columns) {
            const std::string discs = std::to_string(column.discs);
            const std::string fewest = words::grouped(column.moves);
            grid.add({column.asksDiscs ? blank(discs) : discs, column.asksDiscs ? fewest : blank(fewest)});
        }
        return grid.html();
    }

    [[nodiscard]] std::string proof() const {
        std::string html;
        for (auto gap = sheet_.gaps.begin(); const auto& [sentence, formulas] : words::paper::proof) {
            std::string line = marked(sentence);
            for (std::size_t i = 0; i < formulas.size(); ++i) {
                const std::string formula = lesson::toHtml(lesson::parseFormula(formulas.at(i)));
                line = text::replaceAll(line, i == 0 ? "{first}" : "{second}",
                                        i == *gap ? blank(formula) : formula);
            }
            html += element("p", line);
            ++gap;
        }
        return element("div", html, "proof");
    }

    [[nodiscard]] std::string temples() const {
        Grid grid(words::paper::templeHeads);
        for (const Worksheet::Column& column : sheet_.temples)
            grid.add({std::to_string(column.discs), words::grouped(column.moves),
                      blank(words::grouped((column.moves.atMost(UINT32_MAX) + 1800) / 3600))});
        return grid.html();
    }

    [[nodiscard]] std::string jobs() const {
        Grid grid(words::paper::jobsHeads);
        for (const auto& [discs, move] : sheet_.jobs) {
            const auto rows = lesson::callTree(discs, move, 0, 1).rows;
            const auto said = [&rows](std::size_t row) { return words::paper::job(rows.at(row)); };
            grid.add({said(0), blank(said(1)), blank(said(2)), blank(said(3))});
        }
        return grid.html();
    }

    /// Every line ends in a gap, so none can be copied from another.
    [[nodiscard]] std::string induction(Worksheet::Recurrence recurrence) const {
        const auto written = [&recurrence](std::string_view formula) {
            const auto [factor, added] = recurrence;
            return words::fill(
                formula,
                {{"factor", factor}, {"added", added}, {"first", 2 * factor - added}, {"twice", 2 * added}});
        };
        std::string html;
        for (const auto& [sentence, formula] : words::paper::induction) {
            const std::string filled = written(formula);
            html += element("p", text::replaceAll(marked(sentence), "{gap}",
                                                  blank(lesson::toHtml(lesson::parseFormula(filled)))));
        }
        return exercise(words::paper::proofTitle, written(words::paper::inductionPrompt),
                        element("div", html, "proof long"));
    }

    [[nodiscard]] std::string splits() const {
        Grid grid(words::paper::splitsHeads);
        const auto all = lesson::splitsOf(sheet_.splitDiscs);
        for (const std::size_t parked : sheet_.parked) {
            const lesson::Split& split = all.at(parked - 1);
            grid.add({std::to_string(parked), words::grouped(split.parking),
                      blank(words::grouped(split.rest)), blank(words::grouped(split.moves()))});
        }
        return grid.html();
    }

    [[nodiscard]] std::string trace(const Worksheet::Trace& asked) const {
        const auto [discs, move] = asked.job;
        lesson::code::Function function = lesson::code::functionFor(discs);
        function.pegs = {move.from, move.to, thirdPeg(move.from, move.to)};
        Grid grid(words::paper::traceHeads);
        for (const lesson::Call& call : lesson::callTree(discs, move, asked.number - 1, discs).rows)
            if (call.open || call.current) {
                const auto cell = [&](const std::string& value) {
                    return call.level == 0 ? value : blank(value);
                };
                grid.add({cell(std::to_string(numberOf(call.largest))), cell({letterOf(call.move.from)}),
                          cell({letterOf(call.move.to)}), cell({letterOf(call.via())})});
            }
        return exercise(words::paper::traceTitle, words::paper::tracePrompt(asked.number),
                        listings(function) + grid.html());
    }

    const Worksheet& sheet_;
    std::size_t copy_;
    bool key_;
};

} // namespace

std::string toHtml(std::span<const Worksheet> sheets, bool key) {
    std::string body;
    for (std::size_t copy = 0; const Worksheet& sheet : sheets)
        body += SheetWriter(sheet, sheets.size() > 1 ? ++copy : 0, key).html();
    return page(words::paper::sheetTitle(sheets.front().seed, 0, key), body);
}

} // namespace hanoi::paper
