#include "window/play_page.hpp"

#include <QKeyEvent>

#include "host/action_words.hpp"
#include "window/action_keys.hpp"
#include "window/convert.hpp"
#include "window/screen_reader.hpp"
#include "words/actions.hpp"
#include "words/coach.hpp"
#include "words/controls.hpp"
#include "words/narrator.hpp"
#include "words/review.hpp"
#include "words/watch.hpp"

namespace hanoi::window {

PlayPage::PlayPage(Look& look, Host& host, std::function<void(Action)> performInWindow)
    : look_(look), host_(host), performInWindow_(std::move(performInWindow)),
      setup_(new SetupControls(
          look, [this](const Setup& setup) { start(setup); }, [this] { perform(Action::newGame); })),
      header_(new ScoreHeader(look)),
      board_(new BoardWidget(look, [this](const Intent& intent) { send(intent); })),
      result_(new ResultCard(
          look, board_, [this] { start(host_.view().setup.larger().value_or(Setup())); },
          [this] { perform(Action::restart); }, [this] { perform(Action::review); })),
      card_(new MessageCard(look)),
      takeOver_(new Button(look, words::caption::takeOver, [this] { display(takeOver()); })),
      closeWatch_(new Button(
          look, words::caption::close, [this] { closeWatch(); }, Button::Kind::primary)),
      game_(new QWidget) {
    for (const Action action : {Action::undo, Action::redo, Action::restart, Action::watch, Action::hint}) {
        auto* button = new Button(look, wordsFor(action).label, [this, action] { perform(action); });
        button->setKeyHint(bindingOf(action).key);
        button->setAccessibleDescription(qt(wordsFor(action).purpose));
        card_->controls()->addWidget(button);
        buttons_[action] = button;
    }
    buttons_[Action::hint]->setKind(Button::Kind::primary);
    for (Button* button : {takeOver_, closeWatch_}) {
        card_->beside()->addWidget(button, 0, Qt::AlignVCenter);
        button->hide();
    }
    arrange();

    clock_.setSingleShot(true);
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, [this] { tick(); });
    host.onSearchDone([this] {
        QMetaObject::invokeMethod(this, [this] { display(host_.collectSearch()); }, Qt::QueuedConnection);
    });
}

void PlayPage::arrange() {
    // The board spans the page, so that a disc can be carried to its very edge.
    QBoxLayout* top = look_.row(nullptr, 0);
    top->addWidget(header_);
    QBoxLayout* bottom = look_.row(nullptr, 0);
    bottom->addWidget(card_);
    QBoxLayout* page = look_.column(game_, 4);
    page->addLayout(top);
    page->addWidget(board_, 1);
    page->addLayout(bottom);
    look_.watch(this, [this, top, bottom] {
        const bool narrow = look_.narrow();
        top->setContentsMargins((narrow ? QMargins(14, 12, 14, 0) : QMargins(40, 32, 40, 16)) *
                                look_.scale());
        bottom->setContentsMargins((narrow ? QMargins(14, 0, 14, 12) : QMargins(40, 6, 40, 28)) *
                                   look_.scale());
    });
    look_.column(this, 0)->addWidget(game_);
    setFocusProxy(board_);
}

void PlayPage::start(const Setup& setup) {
    display(host_.start(setup));
}

void PlayPage::perform(Action action) {
    if (action == Action::watch && watch() != nullptr)
        closeWatch();
    else if (const auto intent = intentOf(action))
        send(*intent);
    else if (action != Action::review)
        performInWindow_(action);
    else if (isAvailable(action, host_.view()))
        review(host_.session().replay());
}

bool PlayPage::pressKey(const QKeyEvent& event) {
    const auto action = actionOf(event);
    if (game_->isHidden() && action != Action::help && action != Action::newGame)
        return review_->pressKey(event);
    if (action)
        perform(*action);
    else if (watch() != nullptr && event.key() == Qt::Key_Escape)
        closeWatch();
    else
        return board_->pressPegKey(event);
    return true;
}

void PlayPage::say(const words::Message& message) {
    if (game_->isHidden())
        review_->say(message);
    else
        card_->say(message);
}

void PlayPage::send(const Intent& intent) {
    if (watch() == nullptr || std::holds_alternative<intent::Restart>(intent)) {
        display(host_.send(intent));
    } else if (takesOver(intent) && watch()->atEnd()) {
        closeWatch();
    } else if (takesOver(intent)) {
        Events events = takeOver();
        std::ranges::move(host_.send(intent), std::back_inserter(events));
        display(events);
    }
}

void PlayPage::closeWatch() {
    setWatching(false);
    card_->say(words::watchClosed());
    display({});
}

Events PlayPage::takeOver() {
    Events events = host_.takeOver(*watch());
    setWatching(false);
    card_->say(words::yourTurn());
    return events;
}

void PlayPage::beginWatch(Watch watch) {
    if (transport_ == nullptr) {
        transport_ = new Transport(look_, [this] { displayWatch(); });
        card_->controls()->addWidget(transport_, 1);
    }
    transport_->open(std::move(watch));
    setWatching(true);
}

void PlayPage::setWatching(bool watching) {
    if (!watching)
        transport_->close();
    // Focus moves between the two sets of controls while both show, so that it never strays.
    transport_->show();
    (watching ? static_cast<QWidget*>(transport_) : board_)->setFocus(Qt::OtherFocusReason);
    transport_->setVisible(watching);
    takeOver_->setVisible(watching);
    closeWatch_->setVisible(watching);
    for (const auto& [action, button] : buttons_)
        button->setVisible(!watching);
    card_->setStacked(watching);
}

void PlayPage::displayWatch() {
    scene::Board board = scene::boardOf(host_.view());
    board.position = watch()->position();
    board_->display(board);
    takeOver_->setEnabled(!watch()->atEnd());
    // Speech could not keep up with a film that plays.
    if (watch()->playing())
        card_->display(words::describe(*watch()));
    else
        card_->say(words::describe(*watch()));
    tick();
}

void PlayPage::review(Replay replay, std::span<const std::string> notes) {
    if (review_ == nullptr) {
        review_ =
            new ReviewView(look_, {[this](const Replay& shown, std::size_t moves) { tryAgain(shown, moves); },
                                   [this] { setReviewing(false); }});
        layout()->addWidget(review_);
    }
    const Solver& own = host_.session().solver();
    Solver solver = own.puzzle() == replay.puzzle ? own : Solver(replay.puzzle);
    review_->open(std::move(replay), std::move(solver), notes);
    setReviewing(true);
}

void PlayPage::setReviewing(bool reviewing) {
    game_->setVisible(!reviewing);
    review_->setVisible(reviewing);
    setFocusProxy(reviewing ? review_->board() : board_);
    setFocus(Qt::OtherFocusReason);
    display(host_.send(reviewing ? Intent(intent::Hide{}) : intent::Show{}));
}

void PlayPage::tryAgain(const Replay& replay, std::size_t moves) {
    if (const auto events = host_.tryAgain(replay, moves))
        display(*events);
    else
        say(words::warning(events.error()));
}

void PlayPage::display(const Events& events) {
    for (const Event& event : events) {
        if (std::holds_alternative<event::Started>(event) && watch() != nullptr)
            setWatching(false);
        if (std::holds_alternative<event::Started>(event) && game_->isHidden())
            setReviewing(false);
        if (const auto* ready = std::get_if<event::WatchReady>(&event))
            beginWatch(Watch(ready->solution));
    }
    const Snapshot game = host_.view();
    if (watch() == nullptr)
        board_->display(scene::boardOf(game), events);
    board_->setPlayable(!game.over());
    result_->display(game);
    setup_->display(game.setup);
    for (const auto& [action, button] : buttons_)
        button->setEnabled(isAvailable(action, game));
    if (const auto hint = words::hintInHand(game))
        card_->display(*hint);
    else if (!events.empty())
        card_->display(words::guide(events.back(), game, host_.name(), words::Controls::pointer));
    announce(card_, words::spoken::say(events, game, host_.name()));
    for (const Problem& notice : host_.takeNotices())
        say(words::warning(notice));
    tick();
}

void PlayPage::tick() {
    using namespace std::chrono_literals;
    const Snapshot game = host_.view();
    header_->display(game, watch() != nullptr ? watch()->at() : Count());
    if (game.clockRunning)
        clock_.start(1s - game.time % 1s);
    else
        clock_.stop();
}

} // namespace hanoi::window
