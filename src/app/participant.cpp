#include "app/participant.hpp"

#include <algorithm>

#include "words/coach.hpp"
#include "words/narrator.hpp"
#include "words/spoken.hpp"
#include "words/study.hpp"

namespace hanoi::app {

namespace {

/// Long enough for the last disc to land, and for a line to be read.
constexpr Duration lingerTime{1200};

std::string_view sentenceOnEnd(study::End end) {
    switch (end) {
    case study::End::solved: return words::study::solved;
    case study::End::outOfMoves: return words::study::outOfMoves;
    case study::End::outOfTime: return words::study::outOfTime;
    default: return {};
    }
}

} // namespace

Reply Participant::enter(std::string_view id) {
    if (!plan_ || visit_)
        return {};
    auto opened = Study::open(ports_, *plan_, id);
    message_ = opened ? words::Message() : words::warning(opened.error());
    if (opened) {
        const std::size_t done = opened->done();
        visit_.emplace(Visit{.study = std::move(*opened), .doneBefore = done, .ended = done});
    }
    return conclude({.spoken = message_.whole()});
}

Reply Participant::press(StudyAction action, Instant at) {
    Reply reply;
    if (visit_ && offers(action)) {
        const auto asked = std::exchange(visit_->asked, std::nullopt);
        if (action == StudyAction::giveUp || action == StudyAction::leave || action == StudyAction::erase)
            visit_->asked = action;
        else
            carryOut(action == StudyAction::confirm ? *asked : action, at, reply);
    }
    return conclude(std::move(reply));
}

Reply Participant::handle(const DiscIntent& intent, Instant at) {
    Reply reply;
    if (visit_)
        tell(visit_->study.handle(intentOf(intent), at), reply);
    return conclude(std::move(reply));
}

Reply Participant::note(std::string event, Instant at) {
    if (visit_)
        visit_->study.note(std::move(event), at);
    return conclude({});
}

void Participant::setOnset(Instant shown) {
    if (visit_)
        visit_->study.setOnset(shown);
}

Reply Participant::advance() {
    if (visit_) {
        visit_->study.checkStore();
        visit_->study.advance(ports_.clock.now());
        if (visit_->lingering <= ports_.clock.now())
            visit_->lingering.reset();
    }
    return conclude({});
}

std::optional<Duration> Participant::nextWake() const {
    using namespace std::chrono_literals;
    const Instant now = ports_.clock.now();
    if (visit_ && visit_->lingering)
        return std::max(*visit_->lingering - now, 0ms);
    const bool playing = visit_ && visit_->study.phase() == Study::Phase::playing;
    const auto left = playing ? visit_->study.timeLeft(now) : std::nullopt;
    return left ? std::optional((*left - 1ms) % 1s + 1ms) : std::nullopt;
}

bool Participant::underWay() const {
    if (!visit_)
        return false;
    if (view().screen != ParticipantView::Screen::end)
        return true;
    return !visit_->downloaded && visit_->ended > visit_->doneBefore && offers(StudyAction::download);
}

bool Participant::offers(StudyAction action) const {
    const ParticipantView shown = view();
    return std::ranges::any_of(
        shown.question ? shown.question->buttons : shown.buttons,
        [&](const StudyButton& each) { return each.action == action && each.enabled; });
}

void Participant::carryOut(StudyAction action, Instant at, Reply& reply) {
    Study& current = visit_->study;
    switch (action) {
    case StudyAction::start:
        current.begin();
        message_ = {};
        reply.events = {event::Started{}};
        break;
    case StudyAction::undo: tell(current.handle(intent::Undo{}, at), reply); break;
    case StudyAction::hint: tell(current.handle(intent::AskHint{}, at), reply); break;
    case StudyAction::giveUp: current.leave(study::End::gaveUp, at); break;
    case StudyAction::leave:
        current.leave(study::End::interrupted, at);
        visit_->left = true;
        break;
    case StudyAction::goOn: visit_->left = visit_->downloaded = false; break;
    case StudyAction::download:
        if (const auto file = current.resultFile()) {
            reply.request = {Action::save, *file,
                             study::fileNameFor(current.run().participant) + ".study.json"};
            visit_->downloaded = true;
        }
        break;
    case StudyAction::erase: ports_.results.erase(); [[fallthrough]];
    case StudyAction::nextParticipant:
        visit_.reset();
        message_ = {};
        break;
    case StudyAction::confirm:
    case StudyAction::cancel: break;
    }
}

void Participant::tell(Events events, Reply& reply) {
    const Snapshot game = visit_->study.session().view(ports_.clock.now());
    for (const Event& event : events) {
        words::Message said = words::spoken::narrate(event, game, {});
        const auto* hinted = std::get_if<event::Hinted>(&event);
        // The last hint would go on to tell the distance.
        if (hinted == nullptr || hinted->shown.depth == HintDepth::move)
            said.detail.clear();
        reply.speak(words::spoken::say(said));
        if (hinted != nullptr || std::holds_alternative<event::Refused>(event) ||
            std::holds_alternative<event::BeyondRange>(event))
            message_ = said;
        else if (!game.hint)
            message_ = {};
    }
    reply.events = std::move(events);
}

Reply Participant::conclude(Reply reply) {
    if (!visit_)
        return reply;
    Study& current = visit_->study;
    if (std::exchange(visit_->ended, current.done()) != current.done()) {
        visit_->asked.reset();
        message_ = {std::string(sentenceOnEnd(*current.tally().end))};
        reply.speak(message_.headline);
        if (!message_.headline.empty())
            visit_->lingering = ports_.clock.now() + lingerTime;
    }
    current.prepare(false);
    if (current.phase() == Study::Phase::stopped && visit_->asked != StudyAction::erase)
        visit_->asked.reset();
    return reply;
}

} // namespace hanoi::app
