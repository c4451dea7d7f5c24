#include "window/score_header.hpp"

#include <algorithm>

#include "scene/figures/figure.hpp"
#include "scene/figures/miniature.hpp"
#include "scene/figures/star.hpp"
#include "window/convert.hpp"
#include "window/screen_reader.hpp"
#include "words/board.hpp"
#include "words/narrator.hpp"

namespace hanoi::window {

ScoreHeader::ScoreHeader(Look& look)
    : look_(look), picture_(new QWidget(this)),
      goals_(new Canvas(look, [this](scene::Size size) { return drawGoals(size); })),
      goalsCaption_(new Text(look, style::heading)), goal_(new Text(look, style::title)),
      rule_(new Text(look, style::soft)),
      stars_(new Canvas(look, [this](scene::Size size) { return drawStarGoals(size); })) {
    expose(stars_, QAccessible::Graphic, [this] { return starRule_; });
    expose(goals_, QAccessible::Graphic,
           [this] { return pictured_ ? words::spoken::goals(*pictured_) : ""; });
    QBoxLayout* whole = look.column(this, 2);
    QBoxLayout* top = look.rowOrColumn(nullptr, 0);
    whole->addLayout(top);
    whole->addWidget(stars_);
    QBoxLayout* row = look.row(nullptr, 0);
    QBoxLayout* figures = look.row(nullptr, 0);
    top->addLayout(row, 1);
    top->addLayout(figures);
    QBoxLayout* task = look.column(nullptr, 4);
    task->addWidget(goal_->wrapped());
    rule_->wrapped();
    task->addStretch();
    row->addLayout(task, 1);
    QBoxLayout* captioned = look.column(picture_, 0);
    captioned->addWidget(goals_);
    captioned->addWidget(goalsCaption_->centred());
    row->addWidget(picture_, 0, Qt::AlignTop);
    for (Figure& figure : figures_)
        figure = addFigure(look, figures);
    look.watch(this, [this, &look, whole, top, row, figures, task] {
        // In a narrow window the rule gets a line of its own, under the figures.
        task->removeWidget(rule_);
        whole->removeWidget(rule_);
        (look.narrow() && !look.upright() ? whole : task)->insertWidget(1, rule_);
        stars_->setFixedHeight(look.px(22));
        fitGoals();
        for (QBoxLayout* spaced : {top, row, figures})
            spaced->setSpacing(look.px(look.narrow() ? 10 : 30));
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

/// Under the figures: each goal's stars, and its moves.
scene::Scene ScoreHeader::drawStarGoals(scene::Size size) const {
    const scene::Theme& theme = look_.theme();
    const double unit = size.height / 22;
    const double y = size.height / 2;
    const auto widthOf = [unit](const app::StarGoal& goal) {
        return (17.0 * static_cast<double>(goal.stars) + 22) * unit +
               scene::textWidth("≤ " + goal.moves, 15 * unit);
    };
    double width = 0;
    for (const app::StarGoal& goal : starGoals_)
        width += widthOf(goal);
    double x = look_.upright() ? (size.width - width) / 2 + 10 * unit : size.width - width;
    scene::Scene shapes;
    for (const app::StarGoal& goal : x < 0 ? std::vector<app::StarGoal>() : starGoals_) {
        double at = std::exchange(x, x + widthOf(goal)) + 8 * unit;
        for (Stars star = 0; star < goal.stars; ++star, at += 17 * unit)
            shapes.emplace_back(scene::star({at, y}, 8 * unit, goal.open, theme));
        shapes.emplace_back(scene::Label{(goal.stars < mostStars ? "≤ " : "") + goal.moves,
                                         {at - 3 * unit, y},
                                         15 * unit,
                                         goal.open ? theme.text : theme.softText,
                                         scene::Align::left,
                                         goal.open});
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

void ScoreHeader::display(const app::PlayView& view) {
    const Puzzle& puzzle = view.game.puzzle();
    if (auto pictured = puzzle.goalPegs().empty() ? std::optional(puzzle) : std::nullopt;
        pictured != pictured_) {
        pictured_ = std::move(pictured);
        fitGoals();
    }
    starGoals_ = view.starGoals;
    if (std::exchange(starRule_, view.starRule) != view.starRule)
        stars_->setToolTip(qt(starRule_));
    stars_->update();
    goal_->set(view.goal);
    TextStyle rule = style::soft.toned(view.rule.tone);
    rule.weight = view.rule.tone == words::Tone::plain ? QFont::Normal : QFont::DemiBold;
    rule_->setTextStyle(rule);
    rule_->set(view.rule.headline);
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const app::Score& score = view.scores.at(index);
        TextStyle fitted = style::title;
        fitted.size = std::clamp(300.0 / static_cast<double>(score.value.size()), 13.0, fitted.size);
        figures_[index].value->setTextStyle(fitted);
        figures_[index].value->set(score.value);
        figures_[index].caption->set(score.caption);
    }
}

} // namespace hanoi::window
