#include "text_art/towers.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace hanoi {

namespace {

constexpr std::string_view solidBlock = "█";
constexpr Colour wood = rgb(0xa67c50); // between the window's two, as the terminal may be light or dark

void append(Row& row, const Row& more) {
    row.insert(row.end(), more.begin(), more.end());
}

/// Writes over the middle of a row. Half a column is made up on the left.
void overlay(Row& row, const Row& middle) {
    std::ranges::copy(middle, row.begin() + (std::ssize(row) - std::ssize(middle)) / 2);
}

/// `2 * fills + 3` cells.
Row stretch(const Pattern& pattern, std::size_t fills, Colour colour) {
    Row row{{pattern.leftEnd, colour}};
    row.insert(row.end(), fills, {pattern.leftFill, colour});
    row.push_back({pattern.centre, colour});
    row.insert(row.end(), fills, {pattern.rightFill, colour});
    row.push_back({pattern.rightEnd, colour});
    return row;
}

class Painter {
public:
    Painter(const Position& position, const Style& style, const TowerOptions& options)
        : position_(position), style_(style), options_(options) {}

    /// The columns of one tower, whose base is wider than the largest disc and the goal mark.
    [[nodiscard]] std::size_t width() const { return 2 * baseFills() + 3; }

    /// From the row of a held disc down to the label. Every tower has the same size.
    [[nodiscard]] Picture tower(Peg peg) const {
        Picture rows; // built upwards
        if (!options_.captions.empty())
            rows.push_back(cellsOf(options_.captions.at(indexOf(peg))));
        else if (!options_.goalPegs.empty())
            rows.push_back(cellsOf(isGoal(peg) ? style_.goalMark() : ""));
        rows.push_back(cellsOf(std::string{letterOf(peg)}));
        rows.push_back(stretch(style_.base, baseFills(), wood));

        const std::size_t top = rows.size() + position_.discs() + 1;
        for (const Disc resting : position_.stack(peg))
            if (resting != options_.held)
                rows.push_back(disc(resting));
        rows.resize(top, cellsOf(style_.peg, wood));
        rows.push_back(options_.held && position_.pegOf(*options_.held) == peg ? disc(*options_.held)
                                                                               : Row());

        std::ranges::reverse(rows);
        for (Row& row : rows) {
            Row padded(width());
            overlay(padded, row);
            row = std::move(padded);
        }
        return rows;
    }

    /// "C goal | 3 2 (1)": the discs from the bottom up, a held one in brackets, on as many rows as it takes.
    [[nodiscard]] Picture listing(Peg peg) const {
        std::string label{letterOf(peg)};
        if (!options_.goalPegs.empty())
            label += ' ' + text::pad(isGoal(peg) ? style_.goalMark() : "", text::width(style_.goalMark()));
        const auto margin = [this](const std::string& words) {
            Row row = cellsOf(words + ' ');
            row.push_back({style_.peg, wood});
            return row;
        };
        Picture rows{margin(label)};
        for (const Disc listed : position_.stack(peg)) {
            const std::string number = std::to_string(numberOf(listed));
            const Row entry = cellsOf(listed == options_.held ? " (" + number + ')' : ' ' + number);
            if (rows.back().size() + entry.size() > options_.columns)
                rows.push_back(margin(std::string(text::width(label), ' ')));
            append(rows.back(), entry);
        }
        return rows;
    }

private:
    [[nodiscard]] bool isGoal(Peg peg) const { return std::ranges::count(options_.goalPegs, peg) > 0; }

    [[nodiscard]] std::size_t baseFills() const {
        std::size_t fills = std::max(position_.discs() + 1, text::width(style_.goalMark()) / 2);
        for (const std::string& caption : options_.captions)
            fills = std::max(fills, text::width(caption) / 2);
        return fills;
    }

    [[nodiscard]] Row disc(Disc which) const {
        const Colour colour = discColour(numberOf(which), position_.discs());
        const Pattern pattern =
            numberOf(which) <= options_.block ? Pattern{"[", "#", "#", "#", "]"} : style_.disc;
        Row row = stretch(pattern, numberOf(which), colour);
        overlay(row, cellsOf(std::to_string(numberOf(which)), colour));
        if (pattern.leftFill != solidBlock)
            return row;
        // The number is printed on a solid disc. Its blocks get paper too, as some fonts leave gaps around
        // them.
        for (Cell& cell : row) {
            if (text::isDigit(cell.character.front()))
                cell = {cell.character, inkOn(colour), colour};
            else if (cell.character == solidBlock)
                cell.paper = colour;
        }
        return row;
    }

    const Position& position_;
    const Style& style_;
    const TowerOptions& options_;
};

/// Joins the letters of towers that stand `pitch` columns apart. A cycle's way back gets a row of its own.
void addDirections(Picture& picture, std::size_t pitch, const TowerOptions& options) {
    const auto labels = picture.end() - (options.goalPegs.empty() && options.captions.empty() ? 1 : 2);
    const auto first = std::ranges::find(*labels, "A", &Cell::character);
    const auto span = static_cast<std::ptrdiff_t>(labels->size() - pitch);
    const bool cyclic = options.directions == RuleSet::cyclic;
    const Row arrow = cellsOf((cyclic ? "-" : "<") + std::string(pitch - 5, '-') + '>');
    for (std::ptrdiff_t offset = 0; offset < span; offset += static_cast<std::ptrdiff_t>(pitch))
        std::ranges::copy(arrow, first + offset + 2);
    if (!cyclic)
        return;
    Row back = cellsOf('^' + std::string(labels->size() - pitch - 1, '-') + '\'');
    overlay(back, cellsOf("<"));
    back.insert(back.begin(), static_cast<std::size_t>(first - labels->begin()), Cell());
    picture.insert(labels + 1, std::move(back));
}

} // namespace

Picture paintTowers(const Position& position, std::size_t pegCount, const Style& style,
                    const TowerOptions& options) {
    const Painter painter(position, style, options);
    const std::size_t share = options.columns / pegCount;
    if (painter.width() >= share)
        return paintListing(position, pegCount, style, options);
    Picture picture;
    const Row gap(std::min<std::size_t>(share - painter.width(), 2));
    for (const Peg peg : firstPegs(pegCount)) {
        const Picture tower = painter.tower(peg);
        picture.resize(tower.size());
        for (std::size_t row = 0; row < tower.size(); ++row) {
            append(picture[row], gap);
            append(picture[row], tower[row]);
        }
    }
    if (options.directions != RuleSet::classic)
        addDirections(picture, gap.size() + painter.width(), options);
    return picture;
}

Picture paintListing(const Position& position, std::size_t pegCount, const Style& style,
                     const TowerOptions& options) {
    const Painter painter(position, style, options);
    Picture picture;
    for (const Peg peg : firstPegs(pegCount))
        std::ranges::move(painter.listing(peg), std::back_inserter(picture));
    return picture;
}

std::string drawTowers(const Position& position, std::size_t pegCount, const Style& style,
                       const TowerOptions& options) {
    return toText(paintTowers(position, pegCount, style, options), options.colours);
}

} // namespace hanoi
