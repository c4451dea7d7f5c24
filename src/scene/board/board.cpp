#include "scene/board/board.hpp"

#include <algorithm>
#include <array>

#include "scene/board/directions.hpp"
#include "scene/figures/figure.hpp"
#include "words/board.hpp"

namespace hanoi::scene {

namespace {

constexpr double smallestNumberedDisc = 11;
constexpr std::array golds{rgb(0xf2c440), rgb(0xd9a21f)};

class BoardPainter {
public:
    BoardPainter(const Board& board, const Pose& pose, const Layout& layout, const Theme& theme)
        : board_(board), pose_(pose), layout_(layout), theme_(theme), unit_(layout.unit()) {}

    Scene paint() && {
        for (const Marks::Note& note : board_.marks.notes)
            drawNote(note);
        if (pose_.aim)
            lightColumn(*pose_.aim);
        drawStand();
        if (board_.ghostTower)
            drawGhostTower();
        std::vector<Rect> labels(board_.rules.pegCount());
        for (const Peg peg : board_.rules.pegs())
            labels[indexOf(peg)] = drawLabel(peg);
        drawDirections(scene_, board_.rules, labels, unit_, theme_.accent);
        if (board_.held && pose_.aim)
            drawPreview(*board_.held, *pose_.aim);
        for (std::size_t number = board_.position.discs(); number > 0; --number)
            drawDisc(discNumbered(number));
        if (board_.marks.outlined)
            drawOutlines(*board_.marks.outlined);
        for (const Marks::Arrow& arrow : board_.marks.arrows)
            drawArrow(scene_, arrow, board_.position, layout_, theme_);
        return std::move(scene_);
    }

private:
    [[nodiscard]] bool refuses(Peg peg) const {
        return board_.held && board_.held->peg != peg &&
               !board_.rules.judge(board_.position, {board_.held->peg, peg});
    }

    void lightColumn(Peg peg) {
        const Colour tint =
            refuses(peg) ? faded(theme_.refusal, 0.12) : faded(theme_.accentTint, board_.held ? 0.9 : 0.4);
        const Pen ring =
            pose_.focusRing ? Pen{refuses(peg) ? theme_.refusal : theme_.accent, 2 * unit_} : Pen{};
        // The columns of a hint are lit already.
        const auto& notes = board_.marks.notes;
        const bool noted = std::ranges::find(notes, peg, &Marks::Note::peg) != notes.end();
        const Fill fill = (board_.held || notes.empty()) && !noted ? Fill{{tint}} : Fill{};
        scene_.emplace_back(Box{layout_.column(peg).grown(-unit_), 18 * unit_, fill, ring});
    }

    void drawNote(const Marks::Note& note) {
        const Rect column = layout_.column(note.peg).grown(-unit_);
        const double size = std::max(12.0, 16 * unit_);
        scene_.emplace_back(Box{column, 18 * unit_, {{theme_.accentTint}}});
        // Neighbours must not run into each other. The width is reckoned generously.
        const double fitted = std::min(size, 1.1 * column.width / textWidth(note.text, 1));
        scene_.emplace_back(
            Label{note.text, {column.centre().x, column.y + size * 1.3}, fitted, theme_.accent});
    }

    void drawGhostTower() {
        const std::size_t discs = board_.position.discs();
        for (std::size_t number = 1; number <= discs; ++number) {
            const Rect rect = layout_.disc(
                discNumbered(number), spotOn(board_.goalPegs.at(0), static_cast<double>(discs - number)));
            const Colour colour = discColour(number, discs);
            scene_.emplace_back(Box{rect.grown(-unit_),
                                    rect.height / 2 - unit_,
                                    {{faded(colour, 0.2)}},
                                    {faded(colour, 0.85), std::max(1.5, 2 * unit_), true}});
        }
    }

    void drawStand() {
        const Rect base = layout_.base();
        for (const Peg peg : board_.rules.pegs()) {
            Rect pole = layout_.pole(peg);
            pole.height += base.height / 2;
            scene_.emplace_back(Box{pole, pole.width / 2, {{theme_.wood, theme_.darkWood}, true}});
        }
        scene_.emplace_back(Box{base.moved(0, 2 * unit_), 9 * unit_, {{faded(black, 0.12)}}});
        scene_.emplace_back(Box{base, 9 * unit_, {{theme_.wood, theme_.darkWood}}});
    }

    /// Gives the room that the label takes.
    Rect drawLabel(Peg peg) {
        const Point at = layout_.label(peg);
        if (!board_.captions.empty())
            scene_.emplace_back(Label{board_.captions[indexOf(peg)], layout_.caption(peg),
                                      std::max(12.0, 15 * unit_), theme_.accent});
        if (std::ranges::find(board_.goalPegs, peg) == board_.goalPegs.end()) {
            scene_.emplace_back(Label{{letterOf(peg)}, at, 21 * unit_, theme_.softText});
            return Rect::around(at, {21 * unit_, 21 * unit_});
        }
        const double u = std::max(unit_, 0.76);
        const bool roomy = layout_.column(peg).width >= 104 * u;
        const Rect pill = Rect::around(at, {(roomy ? 114 : 62) * u, 34 * u});
        const double x = pill.x + (roomy ? 17 : 14) * u;
        scene_.emplace_back(Box{pill, pill.height / 2, {{theme_.accent}}});
        scene_.emplace_back(Path{{{x, at.y - 9 * u}, {x, at.y + 9 * u}}, {theme_.onAccent, 2 * u}});
        scene_.emplace_back(Path{
            {{x, at.y - 10 * u}, {x + 15 * u, at.y - 4 * u}, {x, at.y + 2 * u}}, {}, {{theme_.onAccent}}});
        const std::string badge = roomy ? words::goalBadge(peg) : std::string{letterOf(peg)};
        scene_.emplace_back(Label{
            badge, {at.x + 12 * u, at.y}, std::min(16.0, 70 / textWidth(badge, 1)) * u, theme_.onAccent});
        return pill;
    }

    /// The outline of where the held disc would land, or a cross where it cannot.
    void drawPreview(Held held, Peg peg) {
        const auto below = board_.position.stack(peg).size() - (held.peg == peg ? 1 : 0);
        const Spot landing = spotOn(peg, static_cast<double>(below));
        if (!refuses(peg)) {
            for (const Rect& layer : layout_.layers(held.disc, landing)) {
                const double width = std::min(2 * unit_, layer.height / 3);
                scene_.emplace_back(
                    Box{layer.grown(-width / 2), layer.height / 2, {}, {theme_.accent, width, true}});
            }
            return;
        }
        const double radius = 19 * unit_;
        const double arm = radius * 0.36;
        const Point top = layout_.topOfPile(board_.position, peg);
        const Point at{top.x, top.y - radius - 6 * unit_};
        const Pen stroke{theme_.card, 3.5 * unit_};
        scene_.emplace_back(Box{Rect::around(at, {2 * radius, 2 * radius}), radius, {{theme_.refusal}}});
        scene_.emplace_back(Path{{{at.x - arm, at.y - arm}, {at.x + arm, at.y + arm}}, stroke});
        scene_.emplace_back(Path{{{at.x - arm, at.y + arm}, {at.x + arm, at.y - arm}}, stroke});
    }

    void drawShadow(const Rect& disc, bool lifted) {
        if (!lifted) {
            scene_.emplace_back(
                Box{disc.moved(0, disc.height * 0.04), disc.height / 2, {{faded(black, 0.16)}}});
            return;
        }
        // Faint layers add up to a blur, at a fraction of a real one's cost.
        const double spread = std::min(disc.height / 26, 1.7 * unit_);
        for (int layer = -4; layer <= 7; ++layer) {
            const Rect shadow = disc.moved(0, 6 * spread).grown(layer * spread);
            scene_.emplace_back(
                Box{shadow, shadow.height / 2, {{faded(black, 0.005 * (8 - std::max(layer, 1)))}}});
        }
    }

    /// One for each pile of the discs up to `largest`. A block takes its outline along; a disc leaves it.
    void drawOutlines(Disc largest) {
        const std::vector<Spot> resting = restingSpots(board_.position);
        for (const Peg peg : board_.rules.pegs()) {
            std::optional<Rect> pile;
            for (const Disc disc : board_.position.stack(peg)) {
                const Spot spot = pose_.spots[numberOf(disc) - 1];
                if (disc > largest || (board_.block == 1 && spot != resting[numberOf(disc) - 1]))
                    continue;
                const Rect rect = layout_.disc(disc, spot);
                const Rect lower = pile.value_or(rect);
                pile = {lower.x, rect.y, lower.width, lower.bottom() - rect.y};
            }
            if (pile)
                scene_.emplace_back(Box{{pile->x - 8 * unit_, pile->y - 7 * unit_, pile->width + 16 * unit_,
                                         pile->height + 8 * unit_},
                                        12 * unit_,
                                        {},
                                        {theme_.accent, 2 * unit_, true}});
        }
    }

    void drawDisc(Disc disc) {
        const std::vector<Rect> layers = layout_.layers(disc, pose_.spots[numberOf(disc) - 1]);
        for (std::size_t below = 0; below < layers.size(); ++below)
            drawLayer(disc, numberOf(disc) + board_.block - 1 - below, layers[layers.size() - 1 - below]);
    }

    void drawLayer(Disc disc, std::size_t layer, const Rect& rect) {
        const Colour own = board_.golden ? golds.at(layer % golds.size())
                                         : discColour(layer, board_.position.discs() + board_.block - 1);
        const auto& marked = board_.marks.discs;
        const bool lit = std::ranges::find(marked, disc) != marked.end();
        const Colour colour = blend(own, theme_.backgroundTop, lit || marked.empty() ? 0 : 0.55);
        const bool lifted = board_.held && board_.held->disc == disc;
        const bool numbered = rect.height >= smallestNumberedDisc;
        if (numbered || lifted)
            drawShadow(rect, lifted);
        const Fill shading{{blend(colour, white, 0.34), colour, colour, blend(colour, black, 0.13)}};
        scene_.emplace_back(Box{rect,
                                rect.height / 2,
                                shading,
                                {theme_.accent, lit ? std::min(3.5 * unit_, rect.height / 8) : 0}});

        const std::string number = std::to_string(layer);
        if (numbered) {
            const double size = std::max(rect.height * 0.47, std::min(rect.height * 0.85, 13.0));
            scene_.emplace_back(Label{number, rect.centre(), size, inkOn(colour)});
        } else if (board_.position.top(board_.position.pegOf(disc)) == disc) {
            // Thin discs have no room for numbers, so those that can move carry theirs above.
            const double size = std::max(11.0, 13 * unit_);
            const double clearOfPole = rect.centre().x + layout_.pole(Peg::a).width + textWidth(number, size);
            scene_.emplace_back(
                Label{number,
                      {std::max(rect.right(), clearOfPole), std::max(rect.y, size * 1.1) - size * 0.6},
                      size,
                      theme_.text,
                      Align::right});
        }
    }

    const Board& board_;
    const Pose& pose_;
    const Layout& layout_;
    const Theme& theme_;
    double unit_;
    Scene scene_;
};

} // namespace

Board boardOf(const Snapshot& game) {
    return {game.puzzle().rules(), game.position, game.puzzle().goalPegs(), game.held,
            game.hint ? marksOf(*game.hint) : Marks{}};
}

Position wholePosition(const Board& board) {
    if (board.block == 1)
        return board.position;
    Position whole =
        Position::tower(board.position.discs() + board.block - 1, board.position.pegOf(Disc::smallest));
    for (std::size_t number = 2; number <= board.position.discs(); ++number)
        whole.place(discNumbered(number + board.block - 1), board.position.pegOf(discNumbered(number)));
    return whole;
}

Layout layoutOf(const Board& board, Size size) {
    return {size,
            board.rules.pegCount(),
            board.position.discs(),
            {board.block, !board.captions.empty(), board.closeUp}};
}

Scene drawBoard(const Board& board, const Pose& pose, const Layout& layout, const Theme& theme) {
    return BoardPainter(board, pose, layout, theme).paint();
}

} // namespace hanoi::scene
