#include "window/film_controls.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QSlider>

#include "notation/typed.hpp"
#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/painting.hpp"
#include "words/watch.hpp"

namespace hanoi::window {

namespace {

constexpr std::uint64_t mostNotches = 100'000;

/// A slider that goes straight to where it is pressed.
class Scrubber : public QSlider {
public:
    explicit Scrubber(Look& look) : QSlider(Qt::Horizontal), look_(look) {
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
        look.watch(this, [this] { setMinimumSize(look_.targetSize(), look_.targetSize()); });
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        setValue(
            qRound(std::clamp((event->position().x() - track().x) / track().width, 0.0, 1.0) * maximum()));
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const scene::Theme& theme = look_.theme();
        const double unit = look_.scale();
        scene::Rect done = track();
        done.width *= value() / std::max(1.0, 1.0 * maximum());
        const auto knob = scene::Rect::around({done.right(), done.centre().y}, {18 * unit, 18 * unit});
        QPainter painter(this);
        paint(painter,
              {scene::Box{track(), 3 * unit, {{theme.line}}}, scene::Box{done, 3 * unit, {{theme.accent}}},
               scene::Box{knob, 9 * unit, {{theme.accent}}},
               scene::Box{knob.grown(4 * unit), 13 * unit, {}, {theme.accent, hasFocus() ? 2 * unit : 0}}});
    }

private:
    [[nodiscard]] scene::Rect track() const {
        return scene::Rect::around({width() / 2.0, height() / 2.0},
                                   {width() - 30 * look_.scale(), 6 * look_.scale()});
    }

    Look& look_;
};

} // namespace

FilmControls::FilmControls(Look& look, Form form)
    : look_(look), back_(new Button(look, Glyph::stepBack)), play_(new Button(look, Glyph::play)),
      forward_(new Button(look, Glyph::step)), scrubber_(new Scrubber(look)) {
    back_->setAutoRepeat(true);
    forward_->setAutoRepeat(true);
    scrubber_->setAccessibleName(qt(words::caption::scrubber));
    scrubber_->installEventFilter(this);
    setFocusProxy(scrubber_);
    connect(scrubber_, &QSlider::valueChanged, this, [this](int notch) {
        send(this, app::Seek{length_ * static_cast<std::uint64_t>(notch) /
                             static_cast<std::uint64_t>(scrubber_->maximum())});
    });

    QBoxLayout* whole = look.rowOrColumn(this, 7);
    QBoxLayout* row = look.row(nullptr, 7);
    whole->addLayout(row, 1);
    for (Button* button : {back_, play_, forward_})
        row->addWidget(button);
    row->addWidget(scrubber_, 1);
    if (form == Form::full) {
        whole->addLayout(numberAndSpeed());
        return;
    }
    row->addWidget(place_ = new Text(look, style::soft));
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    look.watch(this, [this] { showPlace(); });
}

QLayout* FilmControls::numberAndSpeed() {
    auto* number = new Field(look_, words::caption::goToMove);
    look_.watch(number, [this, number] {
        number->setFixedWidth(look_.px(look_.narrow() ? 130 : 120));
        if (look_.upright())
            number->setMaximumWidth(QWIDGETSIZE_MAX);
    });
    connect(number, &QLineEdit::returnPressed, this, [this, number] {
        if (const auto moves = parseTypedNumber(number->text().toStdString())) {
            number->clear();
            scrubber_->setFocus(Qt::OtherFocusReason);
            send(this, app::Seek{*moves});
        } else {
            number->selectAll();
        }
    });
    speed_ = new Button(look_);
    speed_->setToolTip(qt(words::caption::speed));
    QBoxLayout* row = look_.row(nullptr, 7);
    row->addWidget(number);
    row->addWidget(speed_);
    return row;
}

void FilmControls::display(const app::FilmView& film) {
    at_ = film.watch.at();
    length_ = film.watch.length();
    const std::uint64_t notches = std::max<std::uint64_t>(1, length_.atMost(mostNotches));
    const QSignalBlocker notByTheUser(scrubber_);
    scrubber_->setMaximum(static_cast<int>(notches));
    scrubber_->setPageStep(std::max(1, scrubber_->maximum() / 10));
    scrubber_->setValue(static_cast<int>((at_ * notches / std::max(length_, Count(1))).atMost(notches)));
    back_->display(film.back);
    play_->setGlyph(film.watch.playing() ? Glyph::pause : Glyph::play);
    play_->display(film.play);
    forward_->display(film.forward);
    if (speed_ != nullptr)
        speed_->display(film.speed);
    showPlace();
}

void FilmControls::showPlace() {
    if (place_ == nullptr)
        return;
    const auto place = [this](const Count& at) { return words::placeInFilm(at, length_, look_.narrow()); };
    place_->set(place(at_));
    // As wide as it will get, so that the scrubber keeps its length under the pointer.
    place_->setMinimumWidth(place_->fontMetrics().horizontalAdvance(qt(place(length_))) + look_.px(4));
    // It gives way before the three buttons and the scrubber would get too small for a finger.
    const int controls = 4 * (look_.targetSize() + layout()->spacing());
    place_->setVisible(width() >= controls + place_->minimumWidth());
}

/// The arrows go by single moves, however many a notch of the scrubber stands for.
bool FilmControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Left: send(this, app::Steer::back); return true;
    case Qt::Key_Right: send(this, app::Steer::forward); return true;
    case Qt::Key_Space: play_->click(); return true;
    default: return false;
    }
}

} // namespace hanoi::window
