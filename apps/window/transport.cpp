#include "window/transport.hpp"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QSlider>

#include "notation/typed.hpp"
#include "window/convert.hpp"
#include "window/inputs.hpp"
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

Transport::Transport(Look& look, std::function<void()> changed, Form form)
    : look_(look), changed_(std::move(changed)), form_(form),
      play_(new Button(look, Glyph::play, words::caption::playFilm, [this] { togglePlaying(); })),
      scrubber_(new Scrubber(look)), number_(new Field(look, words::caption::goToMove)),
      speed_(new Button(look, {}, [this] { steer(&Watch::nextSpeed); })),
      place_(new Text(look, style::soft)) {
    auto* back = new Button(look, Glyph::stepBack, words::caption::stepBack, [this] { stepBy(false); });
    auto* forward = new Button(look, Glyph::step, words::caption::step, [this] { stepBy(true); });
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    scrubber_->setAccessibleName(qt(words::caption::scrubber));
    scrubber_->installEventFilter(this);
    speed_->setAccessibleDescription(qt(words::caption::speed));
    speed_->setToolTip(qt(words::caption::speed));
    look.watch(this, [this] {
        number_->setFixedWidth(look_.px(look_.narrow() ? 130 : 120));
        showPlace();
    });

    QBoxLayout* row = look.row(this, 7);
    for (QWidget* part :
         std::initializer_list<QWidget*>{back, play_, forward, scrubber_, number_, speed_, place_})
        row->addWidget(part, part == scrubber_ ? 1 : 0);
    number_->setVisible(form == Form::full);
    speed_->setVisible(form == Form::full);
    place_->hide();
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setFocusProxy(scrubber_);

    connect(scrubber_, &QSlider::valueChanged, this, [this](int notch) {
        if (watch_)
            seek(watch_->length() * static_cast<std::uint64_t>(notch) /
                 static_cast<std::uint64_t>(scrubber_->maximum()));
    });
    connect(number_, &QLineEdit::returnPressed, this, [this] {
        if (const auto moves = parseTypedNumber(number_->text().toStdString())) {
            number_->clear();
            scrubber_->setFocus(Qt::OtherFocusReason);
            seek(*moves);
        } else {
            number_->selectAll();
        }
    });
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, [this] { steer(&Watch::step); });
}

void Transport::open(Watch watch) {
    watch_ = std::move(watch);
    steer([](Watch&) {});
}

void Transport::close() {
    watch_.reset();
    pace_.stop();
}

void Transport::steer(const std::function<void(Watch&)>& change) {
    if (!watch_)
        return;
    change(*watch_);
    const std::uint64_t notches = std::max<std::uint64_t>(1, watch_->length().atMost(mostNotches));
    const QSignalBlocker notByTheUser(scrubber_);
    scrubber_->setMaximum(static_cast<int>(notches));
    scrubber_->setPageStep(std::max(1, scrubber_->maximum() / 10));
    scrubber_->setValue(
        static_cast<int>((watch_->at() * notches / std::max(watch_->length(), Count(1))).atMost(notches)));
    play_->setGlyph(watch_->playing() ? Glyph::pause : Glyph::play,
                    watch_->playing() ? words::caption::pause : words::caption::playFilm);
    speed_->setLabel(words::speed(watch_->speed()));
    showPlace();
    if (watch_->playing())
        pace_.start(watch_->pace());
    else
        pace_.stop();
    changed_();
}

void Transport::showPlace() {
    if (!watch_)
        return;
    const auto place = [this](const Count& at) {
        return words::placeInFilm(at, watch_->length(), look_.narrow());
    };
    place_->set(place(watch_->at()));
    // As wide as it will get, so that the scrubber keeps its length under the pointer.
    place_->setMinimumWidth(place_->fontMetrics().horizontalAdvance(qt(place(watch_->length()))) +
                            look_.px(4));
    // It gives way before the three buttons and the scrubber would get too small for a finger.
    const int controls = 4 * (look_.targetSize() + layout()->spacing());
    place_->setVisible(form_ == Form::compact && width() >= controls + place_->minimumWidth());
}

void Transport::togglePlaying() {
    steer([](Watch& watch) { watch.playing() ? watch.pause() : watch.play(); });
}

void Transport::seek(const Count& moves) {
    steer([&](Watch& watch) {
        watch.pause();
        watch.seek(moves);
    });
}

void Transport::stepBy(bool forwards) {
    steer([forwards](Watch& watch) {
        watch.pause();
        forwards ? watch.step() : watch.stepBack();
    });
}

/// The arrows go by single moves, however many a notch of the scrubber stands for.
bool Transport::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right: stepBy(key == Qt::Key_Right); return true;
    case Qt::Key_Space: togglePlaying(); return true;
    default: return false;
    }
}

void Transport::hideEvent(QHideEvent* /*event*/) {
    if (watch_ && watch_->playing())
        steer(&Watch::pause);
}

} // namespace hanoi::window
