#include "fullscreen/board.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/board/confetti.hpp"
#include "words/board.hpp"
#include "words/coach.hpp"

namespace hanoi::fullscreen {

namespace {

/// The window's colours would fall together among eight.
constexpr std::array basicDiscColours{rgb(0xffff00), rgb(0xff0000), rgb(0xff00ff),
                                      rgb(0x0000ff), rgb(0x00ffff), rgb(0x00ff00)};

std::string stretched(const Pattern& pattern, int width) {
    const auto fills = static_cast<std::size_t>(width - 3);
    return pattern.leftEnd + text::repeat(pattern.leftFill, fills - fills / 2) + pattern.centre +
           text::repeat(pattern.rightFill, fills / 2) + pattern.rightEnd;
}

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const Board& board, const BoardShape& shape, const Style& style)
        : canvas_(canvas), board_(board), shape_(shape), style_(style),
          solid_(drawsSolid(canvas.display(), style)), rich_(canvas.display().depth == Depth::rich) {}

    void paint() {
        const Rules& rules = board_.puzzle.rules();
        if (board_.aim)
            canvas_.fill(shape_.column(*board_.aim), look::bar);
        if (board_.confetti)
            confetti(*board_.confetti);
        base();
        for (const Peg peg : rules.pegs()) {
            pole(peg);
            label(peg);
            if (rules.set() != RuleSet::classic)
                direction(peg, rules);
        }
        for (const auto& [peg, words] : board_.marks.notes)
            canvas_.centre(shape_.abovePole(peg), words::pointingDown(words), look::accent);
        for (std::size_t number = board_.spots.size(); number > 0; --number)
            disc(discNumbered(number));
    }

private:
    [[nodiscard]] Colour wood() const { return rich_ ? rgb(0xaf875f) : theme.softText; }

    [[nodiscard]] Colour colourOf(std::size_t number) const {
        return rich_ ? discColour(number, board_.spots.size())
                     : basicDiscColours.at((number - 1) % basicDiscColours.size());
    }

    void base() {
        const Area area = shape_.base();
        if (solid_) {
            canvas_.fillHalves({area.x, area.y, area.width, area.height - 1}, wood());
            return;
        }
        canvas_.write({area.x, area.y / 2}, stretched(style_.base, area.width), {wood()});
        canvas_.write({area.x + area.width / 2, area.y / 2}, style_.base.leftFill, {wood()});
        for (const Peg peg : board_.puzzle.rules().pegs())
            canvas_.write({shape_.label(peg).x, area.y / 2}, style_.base.centre, {wood()});
    }

    void pole(Peg peg) {
        const Area area = shape_.pole(peg);
        if (solid_)
            canvas_.fillHalves(area, wood());
        else
            for (int half = area.y; half < area.y + area.height; half += 2)
                canvas_.write({area.x, half / 2}, style_.peg, {wood()});
    }

    void label(Peg peg) {
        const Place place = shape_.label(peg);
        const std::vector<Peg> goals = board_.puzzle.goalPegs();
        const bool isGoal = std::ranges::count(goals, peg) > 0;
        const Look usual = isGoal ? look::accent : look::strong;
        canvas_.centre(place, std::string{' ', letterOf(peg), ' '}, peg == board_.aim ? look::chosen : usual);
        if (isGoal)
            canvas_.centre({place.x, place.y + 1}, style_.goalMark(), look::accent);
        if (!goals.empty())
            return;
        const std::string wanted = words::wanted(board_.puzzle.goals().front().stack(peg));
        if (canvas_.widthOf(wanted) <= shape_.column(peg).width)
            canvas_.centre({place.x, place.y + 1}, wanted, look::accent);
    }

    /// To the right of a peg's letter.
    void direction(Peg peg, const Rules& rules) {
        const Area column = shape_.column(peg);
        const Place between{column.x + column.width, shape_.label(peg).y};
        const bool fine = canvas_.display().unicode;
        const std::string right = fine ? "──▶" : "-->";
        const std::string left = fine ? "◀─" : "<-";
        if (peg != rules.lastPeg())
            canvas_.centre(between, rules.allows({pegAt(indexOf(peg) + 1), peg}) ? left + right : right,
                           look::soft);
        else if (rules.allows({peg, Peg::a}))
            canvas_.write({std::max(shape_.label(peg).x + 2, between.x - 5), between.y},
                          right + ' ' + letterOf(Peg::a), look::soft);
    }

    void disc(Disc which) {
        const Area area = shape_.disc(which, board_.spots[numberOf(which) - 1]);
        const Place middle{area.x + area.width / 2, (area.y + area.height / 2) / 2};
        const std::vector<Disc>& meant = board_.marks.discs;
        const bool isMeant = std::ranges::count(meant, which) > 0;
        const bool fades = rich_ && !meant.empty() && !isMeant;
        const Colour colour = fades ? blend(theme.line, theme.softText, 0.2) : colourOf(numberOf(which));
        Look number{.ink = inkOn(colour), .paper = colour, .bold = true};
        if (solid_) {
            solidDisc(area, colour);
        } else if (static const Style ascii = Style::ascii(); style_ == ascii) {
            number.marked = true;
            canvas_.write({area.x, middle.y}, stretched(style_.disc, area.width),
                          {.ink = blend(colour, black, 0.2), .paper = colour, .marked = true});
        } else {
            number = {.ink = colour, .bold = true};
            canvas_.write({area.x, middle.y}, stretched(style_.disc, area.width), {colour});
        }
        canvas_.centre(middle, std::to_string(numberOf(which)), number);
        if (isMeant && !rich_ && meant.size() < board_.spots.size()) {
            canvas_.write({area.x - 1, middle.y}, ">", look::strong);
            canvas_.write({area.x + area.width, middle.y}, "<", look::strong);
        }
    }

    void solidDisc(const Area& area, Colour colour) {
        const int corner = area.height > 2 ? 1 : 0;
        if (area.width % 2 == 1) {
            canvas_.fillHalves({area.x + corner, area.y, area.width - 2 * corner, area.height}, colour);
            canvas_.fillHalves({area.x, area.y + corner, area.width, area.height - 2 * corner}, colour);
            return;
        }
        // Half a column on each side keeps a thin disc of even width centred.
        canvas_.write({area.x, area.y / 2}, style_.disc.leftEnd, {colour});
        canvas_.fillHalves({area.x + 1, area.y, area.width - 1, area.height}, colour);
        canvas_.write({area.x + area.width, area.y / 2}, style_.disc.rightEnd, {colour});
    }

    /// A fountain from the top of the tower.
    void confetti(scene::Seconds age) {
        constexpr int pieces = 60;
        const Area top = shape_.disc(Disc::smallest, board_.spots.front());
        const Area base = shape_.base();
        const double time = age / scene::confettiTime;
        for (int piece = 0; piece < pieces; ++piece) {
            const double sideways = std::sin(piece * 2.4) * base.width * 0.6;
            const double upwards = (1.5 + std::sin(piece * 7.1)) * 12;
            const Place place{top.x + top.width / 2 + static_cast<int>(sideways * std::sqrt(time)),
                              top.y / 2 + static_cast<int>(time * (time * 44 - upwards))};
            if (place.y < base.y / 2)
                canvas_.write(place,
                              std::string{std::string_view("*+o.")[static_cast<std::size_t>(piece % 4)]},
                              {.ink = colourOf(static_cast<std::size_t>(piece) % board_.spots.size() + 1),
                               .bold = true});
        }
    }

    Canvas& canvas_;
    const Board& board_;
    const BoardShape& shape_;
    const Style& style_;
    bool solid_;
    bool rich_;
};

} // namespace

bool drawsSolid(const Display& display, const Style& style) {
    static const Style solid = Style::unicode();
    return display.unicode && display.depth != Depth::none && style == solid;
}

void drawBoard(Canvas& canvas, const Board& board, const BoardShape& shape, const Style& style) {
    BoardPainter(canvas, board, shape, style).paint();
}

} // namespace hanoi::fullscreen
