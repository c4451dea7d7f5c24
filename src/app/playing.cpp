#include "app/playing.hpp"

#include "app/daily.hpp"
#include "app/links.hpp"
#include "app/quest.hpp"
#include "words/board.hpp"
#include "words/coach.hpp"
#include "words/controls.hpp"
#include "words/journey.hpp"
#include "words/narrator.hpp"
#include "words/review.hpp"
#include "words/watch.hpp"

namespace hanoi::app {

void Playing::tell(const Events& events, Reply& reply) {
    if (events.empty())
        return;
    for (const Event& event : events) {
        if (std::holds_alternative<event::Started>(event))
            film_.reset();
        if (const auto* ready = std::get_if<event::WatchReady>(&event)) {
            Watch watch(ready->solution);
            // Typed lines would scroll away unread.
            if (controls_ == Controls::typed)
                watch.pause();
            film_.emplace(std::move(watch), clock_.now());
        }
    }
    const Snapshot game = game_.snapshot();
    message_ = [this, last = events.back(), game] {
        return words::guide(last, game, autosave_.name(), controls_);
    };
    won_ = std::holds_alternative<event::Solved>(events.back());
    thinking_ = std::holds_alternative<event::Thinking>(events.back());
    reply.events.insert(reply.events.end(), events.begin(), events.end());
    if (std::holds_alternative<event::Started>(events.back()))
        introduce(game, reply);
    reply.speak(words::spoken::say(events, game, autosave_.name()));
    if (won_ || std::holds_alternative<event::OutOfMoves>(events.back()))
        noteEnd(game, reply);
    if (const auto present = quest(); present && message_().detail.empty())
        message_ = [plain = message_, goal = *present] {
            words::Message message = plain();
            message.detail = introductionTo(goal).detail;
            return message;
        };
}

void Playing::introduce(const Snapshot& game, Reply& reply) {
    if (std::exchange(tried_, game.puzzle()) != game.puzzle())
        poorTries_ = 0;
    lastQuest();
    if (game.moves > 0)
        return;
    if (lesson()) {
        message_ = [this] { return words::lessonHelps(lesson().value_or(Button()).detail); };
    } else if (const auto present = quest()) {
        message_ = [goal = *present, game] {
            const words::Message introduction = introductionTo(goal);
            return words::Message{introduction.headline,
                                  introduction.detail.empty() ? words::starRule(game) : introduction.detail};
        };
    } else {
        return;
    }
    reply.speak(words::spoken::say(message_()));
}

void Playing::noteEnd(const Snapshot& game, Reply& reply) {
    const Stars stars = starsOf(game);
    const bool poor = stars == 0 || game.assisted || (stars == 1 && game.minimum);
    poorTries_ = poor ? poorTries_ + 1 : 0;
    if (stars > 0 && !std::exchange(hasWon_, true))
        autosave_.remember(wonKey, "yes");
    if (stars > 0 && game.minimum)
        reply.speak(words::starsWon(stars));
    const auto* daily = quest() ? std::get_if<OpenDay>(&*quest_) : nullptr;
    streak_ = daily != nullptr && daily->day == today(clock_) ? Daily(autosave_, clock_).streak() : 0;
}

void Playing::setQuest(const std::optional<Quest>& quest) {
    const auto textOf = [](const std::optional<Quest>& any) { return any ? linkTo(*any) : ""; };
    if (textOf(lastQuest()) != textOf(quest))
        autosave_.remember(questKey, textOf(quest));
    quest_ = quest;
    questPuzzle_ = quest ? std::optional(setupOf(*quest).puzzle()) : std::nullopt;
}

const std::optional<Quest>& Playing::lastQuest() {
    if (std::exchange(questRead_, true))
        return quest_;
    const LinkTarget target = parseLink(autosave_.setting(questKey).value_or("")).value_or(Page::play);
    if (const auto* stage = std::get_if<OpenStage>(&target))
        quest_ = *stage;
    if (const auto* day = std::get_if<OpenDay>(&target))
        quest_ = *day;
    if (quest_)
        questPuzzle_ = setupOf(*quest_).puzzle();
    return quest_;
}

std::optional<Quest> Playing::quest() const {
    return questPuzzle_ == game_.session().setup().puzzle() ? quest_ : std::nullopt;
}

std::optional<Button> Playing::lesson() const {
    const Setup& setup = game_.session().setup();
    return poorTries_ >= 2 && setup.offersHelp() ? std::optional(lessonFor(setup, quest())) : std::nullopt;
}

void Playing::handle(const DiscIntent& intent, Reply& reply) {
    if (film_) {
        const bool solved = film_->watch().atEnd();
        if (!std::holds_alternative<intent::Lift>(intent) && !std::holds_alternative<intent::Pick>(intent))
            return;
        takeOver(reply);
        if (solved)
            return;
        reply.remarks.clear();
    }
    tell(game_.send(intentOf(intent)), reply);
}

bool Playing::allows(Action action, const Snapshot& game) const {
    return film_ ? action == Action::restart || action == Action::watch : isAvailable(action, game);
}

void Playing::perform(Action action, Reply& reply) {
    // To give up after the moves that a win takes is a poor try too.
    if (const Snapshot game = game_.snapshot(); action == Action::restart && !game.over() && game.minimum &&
                                                (*game.minimum <= game.moves || !game.winnable()))
        ++poorTries_;
    if (film_ && action == Action::watch)
        closeWatch(reply);
    else if ((action == Action::hint || action == Action::watch) && !game_.session().setup().offersHelp())
        reply.remarks.push_back({words::helpIsOff});
    else if (!film_ || action == Action::restart)
        tell(game_.send(intentOf(action).value()), reply);
}

void Playing::steer(const std::function<void(Film&)>& change, Reply& reply) {
    if (!film_)
        return;
    change(*film_);
    // Speech could not keep up with a film that plays.
    if (!film_->watch().playing())
        reply.speak(words::spoken::say(words::describe(film_->watch())));
}

void Playing::takeOver(Reply& reply) {
    if (!film_ || film_->watch().atEnd()) {
        closeWatch(reply);
        return;
    }
    const Events events = game_.takeOver(std::exchange(film_, std::nullopt)->watch());
    if (events.empty())
        reply.remarks.push_back((message_ = words::yourTurn)());
    tell(events, reply);
}

void Playing::closeWatch(Reply& reply) {
    if (std::exchange(film_, std::nullopt))
        reply.remarks.push_back((message_ = words::watchClosed)());
}

void Playing::setInSight(bool inSight, Reply& reply) {
    if (!inSight && film_)
        film_->steer(Steer::pause, clock_.now());
    if (!inSight && std::exchange(thinking_, false))
        message_ = [this] { return words::Message{words::goalSentence(game_.session().game().puzzle())}; };
    tell(game_.setInSight(inSight), reply);
}

void Playing::advance(Reply& reply) {
    if (film_ && film_->advance(clock_.now()))
        steer([](Film&) {}, reply);
}

std::optional<Instant> Playing::nextWake() const {
    using namespace std::chrono_literals;
    if (film_ && film_->nextWake())
        return film_->nextWake();
    const Snapshot game = game_.snapshot();
    return game.clockRunning ? std::optional(clock_.now() + 1s - game.time % 1s) : std::nullopt;
}

} // namespace hanoi::app
