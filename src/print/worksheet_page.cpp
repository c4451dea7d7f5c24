#include <fmt/format.h>

#include "core/text.hpp"
#include "lesson/prose.hpp"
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
    SheetWriter(const Worksheet& sheet, bool key) : sheet_(sheet), key_(key) {}

    [[nodiscard]] std::string html() const {
        namespace say = words::paper;
        const std::string title = say::sheetTitle(sheet_.seed, key_);
        std::string header = element("p", say::title, "kicker") + element("h1", title);
        if (!key_)
            header += element("p", element("span", say::pupil[0]) + element("span", say::pupil[1]), "pupil");
        return page(title,
                    element("header", header) + exercise(say::finishTitle, say::rules, endings()) +
                        exercise(say::whichDiscTitle, say::whichDiscPrompt(Worksheet::towerDiscs), moves()) +
                        exercise(say::tableTitle, say::tablePrompt, table()) +
                        exercise(say::proofTitle, say::proofPrompt, proof()));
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

    [[nodiscard]] std::string endings() const {
        std::string html;
        for (const auto& [puzzle, moves] : sheet_.endings) {
            Grid grid(words::paper::moveHeads);
            for (std::size_t number = 0; const auto& [disc, move] : moves)
                grid.add({std::to_string(++number), blank(std::to_string(numberOf(disc))),
                          blank({letterOf(move.from)}), blank({letterOf(move.to)})});
            const std::string prompt = words::paper::finishPrompt(puzzle.goalPegs().front(), moves.size());
            html += element("div",
                            boardPicture({puzzle.rules(), puzzle.start(), puzzle.goalPegs()}, {330, 200},
                                         fmt::format("discs{}", puzzle.discs())) +
                                element("div", element("p", marked(prompt)) + grid.html()),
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

    [[nodiscard]] std::string table() const {
        Grid grid(words::paper::tableHeads);
        for (const Worksheet::Column& column : sheet_.table) {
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

    const Worksheet& sheet_;
    bool key_;
};

} // namespace

std::string toHtml(const Worksheet& sheet, bool key) {
    return SheetWriter(sheet, key).html();
}

} // namespace hanoi::paper
