#include "window/score_header.hpp"

#include <algorithm>

#include "scene/figures/figure.hpp"
#include "scene/figures/miniature.hpp"
#include "window/screen_reader.hpp"
#include "words/board.hpp"
#include "words/narrator.hpp"
#include "words/numbers.hpp"

namespace hanoi::window {

ScoreHeader::ScoreHeader(Look& look)
    : look_(look), picture_(new QWidget(this)),
      goals_(new Canvas(look, [this](scene::Size size) { return drawGoals(size); })),
      goalsCaption_(new Text(look, style::heading)), goal_(new Text(look, style::title)),
      rule_(new Text(look, style::soft)) {
    expose(goals_, QAccessible::Graphic,
           [this] { return pictured_ ? words::spoken::goals(*pictured_) : ""; });
    QBoxLayout* whole = look.column(this, 2);
    QBoxLayout* row = look.row(nullptr, 0);
    whole->addLayout(row);
    QBoxLayout* task = look.column(nullptr, 4);
    task->addWidget(goal_->wrapped());
    rule_->wrapped();
    task->addStretch();
    row->addLayout(task, 1);
    QBoxLayout* captioned = look.column(picture_, 0);
    captioned->addWidget(goals_);
    captioned->addWidget(goalsCaption_->centred());
    row->addWidget(picture_, 0, Qt::AlignTop);
    moves_ = addFigure(look, row);
    minimum_ = addFigure(look, row);
    time_ = addFigure(look, row);
    look.watch(this, [this, &look, whole, row, task] {
        // In a narrow window the rule gets a line of its own, under the figures.
        task->removeWidget(rule_);
        whole->removeWidget(rule_);
        (look.narrow() ? whole : task)->insertWidget(1, rule_);
        fitGoals();
        row->setSpacing(look.px(look.narrow() ? 10 : 30));
        whole->setContentsMargins(look.narrow() ? QMargins(10, 0, 4, 0)
                                                : QMargins(16, 0, 16, 0) * look.scale());
    });
}

ScoreHeader::Figure ScoreHeader::addFigure(Look& look, QBoxLayout* row) {
    const Figure figure{new Text(look, style::title), new Text(look, style::caption)};
    QBoxLayout* column = look.column(nullptr, 4);
    column->addWidget(figure.value->centred());
    column->addWidget(figure.caption->centred());
    column->addStretch();
    row->addLayout(column);
    // Wide enough for any clock under an hour, so that its ticks do not shift the row.
    look.watch(this, [&look, figure] {
        figure.caption->setMinimumWidth(look.px(84));
        figure.value->setFixedHeight(look.px(35));
    });
    return figure;
}

void ScoreHeader::Figure::set(const std::string& text, std::string_view name) const {
    TextStyle fitted = style::title;
    fitted.size = std::clamp(300.0 / static_cast<double>(text.size()), 13.0, fitted.size);
    value->setTextStyle(fitted);
    value->set(text);
    caption->set(name);
}

std::size_t ScoreHeader::goalsPictured() const {
    return pictured_ ? std::min<std::size_t>(pictured_->goals().size(), look_.narrow() ? 2 : 3) : 0;
}

scene::Scene ScoreHeader::drawGoals(scene::Size size) const {
    scene::Scene shapes;
    if (!pictured_)
        return shapes;
    const Rules withoutArrows(RuleSet::classic, pictured_->rules().pegCount());
    for (std::size_t goal = 0; goal < goalsPictured(); ++goal) {
        const scene::Rect room = scene::columnOf({0, 0, size.width, size.height}, goal, goalsPictured());
        std::ranges::move(scene::drawMiniature(withoutArrows, pictured_->goals()[goal], room, look_.theme()),
                          std::back_inserter(shapes));
    }
    return shapes;
}

void ScoreHeader::fitGoals() {
    picture_->setVisible(pictured_.has_value());
    // Beside a picture, a large title would wrap until it left the board no room.
    goal_->setTextStyle(pictured_ && look_.narrow() ? style::control : style::title);
    if (!pictured_)
        return;
    const auto count = static_cast<double>(goalsPictured());
    goals_->setFixedSize(look_.px(look_.narrow() ? 100 + 40 * count : 80 + 110 * count), look_.px(72));
    goals_->update();
    goalsCaption_->set(words::goalsPictured(goalsPictured(), pictured_->goals().size()));
}

void ScoreHeader::display(const Snapshot& game, const Count& watched) {
    pictured_ = game.puzzle().goalPegs().empty() ? std::optional(game.puzzle()) : std::nullopt;
    fitGoals();
    goal_->set(words::goal(game.puzzle()));
    const std::string warning(words::outOfReach(game));
    rule_->setTextStyle(
        warning.empty() ? style::soft : TextStyle{style::soft.size, QFont::DemiBold, &scene::Theme::refusal});
    rule_->set(warning.empty() ? words::rule(game.puzzle().rules()) : warning);
    const Count moves = watched + game.moves;
    moves_.set(words::grouped(moves), words::movesCaption(moves));
    if (const auto limit = game.setup.moveLimit())
        minimum_.set(words::grouped(*limit), words::caption::limit);
    else
        minimum_.set(game.minimum ? words::grouped(*game.minimum) : std::string(words::caption::unknown),
                     words::caption::minimum);
    time_.set(words::clock(game.time), words::caption::time);
}

} // namespace hanoi::window
