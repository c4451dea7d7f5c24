#include "window/journey_page.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTimer>

#include "scene/figures/land.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/screen_reader.hpp"
#include "window/sheet.hpp"
#include "words/actions.hpp"

namespace hanoi::window {

/// The land has drawn its face.
class StageStop : public Button {
public:
    explicit StageStop(Look& look)
        : Button(look, Glyph::custom), look_(look), title_(new Text(look, style::control)) {
        title_->wrapped()->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        title_->setParent(this);
        title_->setAttribute(Qt::WA_TransparentForMouseEvents);
        setCursor(Qt::PointingHandCursor);
    }

    void display(const app::StageTile& stage) {
        Button::display(stage.play);
        title_->set(stage.title);
        setToolTip(qt(stage.idea));
    }

    void place(const scene::LandLayout::Stop& stop) {
        setMinimumSize(0, 0);
        setGeometry(qt(stop.whole).toRect());
        title_->setGeometry(qt(stop.title).toRect().translated(-pos()));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { paintFocusRing(*this, look_, 16); }

private:
    Look& look_;
    Text* title_;
};

class JourneyPage::Land : public Canvas {
public:
    Land(Look& look, const app::JourneyView& journey, std::size_t index)
        : Canvas(look, [this](scene::Size) { return drawLand(journey_, index_, places(), look_.theme()); }),
          look_(look), journey_(journey), index_(index),
          name_(new Text(look, {20, QFont::Bold, &scene::Theme::text}, journey.lands[index].name)) {
        expose(this, QAccessible::Grouping);
        setAccessibleName(name_->text());
        name_->centred()->setParent(this);
        while (stops_.size() < journey.lands[index].stages.size())
            stops_.emplace_back(new StageStop(look))->setParent(this);
        look.watch(this, [this] { arrange(); });
    }

    /// Gives the suggested stop, if it is here.
    QWidget* display() {
        QWidget* suggested = nullptr;
        for (auto stop = stops_.begin(); const app::StageTile& stage : journey_.lands[index_].stages) {
            suggested = stage.play.chosen ? *stop : suggested;
            (*stop++)->display(stage);
        }
        update();
        return suggested;
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    [[nodiscard]] scene::LandLayout places() const {
        return scene::layoutOfLand(journey_, index_, width(), std::max(0.9, look_.scale()));
    }

    void arrange() {
        const scene::LandLayout layout = places();
        setFixedHeight(qRound(layout.height));
        name_->setGeometry(qt(layout.name).toRect());
        for (std::size_t stop = 0; stop < stops_.size(); ++stop)
            stops_[stop]->place(layout.stops[stop]);
    }

    Look& look_;
    const app::JourneyView& journey_;
    std::size_t index_;
    Text* name_;
    std::vector<StageStop*> stops_;
};

JourneyPage::JourneyPage(Look& look)
    : look_(look), controls_(new QWidget), daily_(new Button(look)), next_(new Button(look)),
      stars_(new Text(look, style::strong)), note_(new Text(look, style::soft)),
      scroll_(scrolling(look, new QWidget)), column_(look.column(scroll_->widget(), 0)) {
    QBoxLayout* row = look.row(controls_, 8);
    row->addWidget(daily_);
    row->addWidget(next_);
    look.column(this, 0)->addWidget(scroll_);
    auto* head = new Canvas(look, [&look](scene::Size size) {
        return scene::Scene{scene::Box{{0, 0, size.width, size.height}, 0, {{look.theme().backgroundTop}}}};
    });
    QBoxLayout* lines = look.column(head, 4, {16, 24, 16, 4});
    lines->addWidget((new Text(look, style::title, words::action::journey.label))->centred());
    lines->addWidget(stars_->centred()->wrapped());
    lines->addWidget(note_->centred()->wrapped());
    column_->addWidget(head, 1);
}

void JourneyPage::display(const app::View& view, const Events& /*events*/) {
    journey_ = std::get<app::JourneyView>(view.page);
    daily_->display(view.button(Action::daily));
    next_->display(journey_.next);
    stars_->setTextStyle(style::strong.toned(journey_.message.tone));
    stars_->set(journey_.message.headline);
    note_->set(journey_.message.detail);
    while (lands_.size() < journey_.lands.size())
        column_->addWidget(lands_.emplace_back(new Land(look_, journey_, lands_.size())));
    QWidget* first = next_;
    for (Land* land : lands_)
        if (QWidget* suggested = land->display())
            first = suggested;
    setFocusProxy(first);
}

void JourneyPage::showEvent(QShowEvent* /*event*/) {
    // Once the lands have their places.
    QTimer::singleShot(0, this, [this] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        scroll_->ensureWidgetVisible(focusProxy(), 0, scroll_->height() / 4);
    });
}

bool JourneyPage::pressKey(const QKeyEvent& event) {
    return scrollByKey(*scroll_, event);
}

} // namespace hanoi::window
