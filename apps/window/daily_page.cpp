#include "window/daily_page.hpp"

#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

#include "scene/figures/miniature.hpp"
#include "scene/figures/star.hpp"
#include "window/focus.hpp"
#include "window/painting.hpp"
#include "window/sheet.hpp"
#include "words/actions.hpp"
#include "words/journey.hpp"

namespace hanoi::window {

class DailyPage::DayButton : public Button {
public:
    explicit DayButton(Look& look) : Button(look, Glyph::custom), look_(look) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void display(const app::DayTile& day, std::size_t number) {
        Button::display(day.play);
        day_ = day;
        number_ = number;
        update();
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {Look::smallestTarget, std::max(Look::smallestTarget, look_.px(58))};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const scene::Theme& theme = look_.theme();
        const double unit = look_.scale();
        const scene::Rect face = scene::Rect{0, 0, 1.0 * width(), 1.0 * height()}.grown(-2 * unit);
        const Colour plain = isEnabled() && underMouse() ? theme.accentTint : theme.card;
        const Colour ink = isEnabled() ? theme.text : blend(theme.softText, theme.card, 0.4);
        scene::Scene shapes{
            scene::Box{face,
                       12 * unit,
                       {{day_.onTheDay ? blend(theme.card, theme.accent, 0.35) : plain}},
                       {theme.text, day_.play.chosen ? 2 * unit : 0}},
            scene::Label{std::to_string(number_),
                         {face.centre().x, face.y + face.height * (day_.stars > 0 ? 0.33 : 0.5)},
                         std::max(13.0, 16 * unit),
                         ink}};
        if (day_.stars > 0)
            drawStars(shapes, {face.x, face.y + face.height * 0.56, face.width, face.height * 0.3},
                      day_.stars, theme);
        {
            QPainter painter(this);
            paint(painter, shapes);
        }
        paintFocusRing(*this, look_, 14);
    }

private:
    Look& look_;
    app::DayTile day_{};
    std::size_t number_ = 0;
};

DailyPage::DailyPage(Look& look)
    : look_(look), noControls_(new QWidget), streak_(new Text(look, style::strong)),
      date_(new Text(look, style::strong)), about_(new Text(look, style::soft)),
      buttons_(new ButtonRow(look, 8)), month_(new Stepper(look)), scroll_(scrolling(look, new QWidget)) {
    look.column(this, 0)->addWidget(scroll_);
    QBoxLayout* column = look.column(scroll_->widget(), 4);
    column->addWidget((new Text(look, style::title, words::action::daily.label))->centred());
    column->addWidget(streak_->centred()->wrapped());
    QBoxLayout* cards = look.row(nullptr, 16, {0, 16, 0, 0});
    cards->addWidget(todayCard(), 4);
    cards->addWidget(calendarCard(), 5);
    column->addLayout(cards);
    column->addStretch(1);
    setFocusProxy(buttons_);
    look.watch(this, [this, column, cards] {
        cards->setDirection(look_.narrow() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        column->setContentsMargins(look_.narrow() ? QMargins(8, 12, 8, 12)
                                                  : QMargins(140, 32, 140, 28) * look_.scale());
    });
}

QWidget* DailyPage::todayCard() {
    const auto start = [this](scene::Size size) {
        return scene::drawMiniature(daily_.puzzle.rules(), daily_.puzzle.start(),
                                    {0, 0, size.width, size.height}, look_.theme());
    };
    const auto stars = [this](scene::Size size) {
        scene::Scene shapes;
        drawStars(shapes, {0, 0, size.width, size.height}, daily_.stars, look_.theme());
        return shapes;
    };
    auto* card = new Card(look_);
    QBoxLayout* column = look_.column(card, 10, {12, 20, 12, 20});
    column->addStretch();
    column->addWidget(date_->centred()->wrapped());
    column->addWidget(about_->centred()->wrapped());
    column->addWidget(fixedPicture(look_, start, {340, 160}), 0, Qt::AlignHCenter);
    column->addWidget(fixedPicture(look_, stars, {160, 44}), 0, Qt::AlignHCenter);
    column->addWidget(buttons_, 0, Qt::AlignHCenter);
    column->addStretch();
    return card;
}

QWidget* DailyPage::calendarCard() {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (int place = 0; Text * &weekday : weekdays_)
        grid->addWidget(weekday = (new Text(look_, style::caption))->centred(), 0, place++);
    for (int place = 7; DayButton * &cell : cells_) {
        grid->addWidget(cell = new DayButton(look_), place / 7, place % 7);
        ++place;
    }
    auto* card = new Card(look_);
    QBoxLayout* column = look_.column(card, 12, {12, 16, 12, 16});
    column->addWidget(month_);
    column->addLayout(grid);
    column->addWidget((new Text(look_, style::caption, words::caption::aboutCalendar))->centred()->wrapped());
    return card;
}

void DailyPage::display(const app::View& view, const Events& /*events*/) {
    daily_ = std::get<app::DailyView>(view.page);
    streak_->setTextStyle(style::strong.toned(daily_.message.tone));
    streak_->set(daily_.message.headline);
    date_->set(daily_.date);
    about_->set(daily_.about);
    buttons_->display(daily_.buttons);
    month_->display(daily_.month);
    for (std::size_t weekday = 0; weekday < weekdays_.size(); ++weekday)
        weekdays_[weekday]->set(daily_.weekdays[weekday]);
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const bool inMonth = cell >= daily_.blanks && cell - daily_.blanks < daily_.days.size();
        if (inMonth)
            cells_[cell]->display(daily_.days[cell - daily_.blanks], cell - daily_.blanks + 1);
        cells_[cell]->setVisible(inMonth);
    }
    update();
}

bool DailyPage::pressKey(const QKeyEvent& event) {
    return scrollByKey(*scroll_, event);
}

} // namespace hanoi::window
