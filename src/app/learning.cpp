#include "app/learning.hpp"

#include "words/lesson.hpp"
#include "words/lesson_text.hpp"
#include "words/narrator.hpp"

namespace hanoi::app {

namespace {

std::optional<Film> filmOf(const lesson::Exercise& exercise, Instant now) {
    if (!exercise.film())
        return std::nullopt;
    Film film(Watch(exercise.film()), now);
    film.seek(exercise.step().stage->after);
    return film;
}

} // namespace

Learning::Learning(const Clock& clock, Autosave& autosave)
    : clock_(clock), autosave_(autosave),
      course_(autosave.freshSetting(lesson::Course::setting).value_or("")),
      film_(filmOf(course_.exercise(), clock.now())) {}

void Learning::introduce(Reply& reply) {
    keepProgress();
    reply.spoken = narrator_.introduce(exercise(), stage());
}

void Learning::open(OpenStep step, Reply& reply) {
    if (step.chapter >= lesson::chapters().size() ||
        step.step >= lesson::chapters()[step.chapter].steps.size())
        return;
    course_.open(step.chapter, step.step, step.inLecture);
    beginStep(reply);
}

void Learning::turn(Turn turn, Reply& reply) {
    if (turn == Turn::goOn) {
        goOn(reply);
    } else if (turn == Turn::present) {
        present(reply);
    } else if (turn == Turn::retract) {
        retract(reply);
    } else if (turn == Turn::next ? !course_.atEnd() : !course_.atStart()) {
        turn == Turn::next ? course_.next() : course_.back();
        beginStep(reply);
    }
}

void Learning::beginStep(Reply& reply) {
    film_ = filmOf(exercise(), clock_.now());
    coding_.begin(step());
    lastPraised_.reset();
    introduce(reply);
}

void Learning::goOn(Reply& reply) {
    if (const auto shown = stage(); shown && shown->game && shown->game->held)
        handle(intent::Cancel{}, reply);
    else if (film_ && !film_->watch().atEnd())
        steer([this](Film& film) { film.steer(Steer::forward, clock_.now()); }, reply);
    else if (exercise().task() == nullptr)
        turn(Turn::next, reply);
    else
        reply.remarks.push_back({words::taskIsOpen});
}

void Learning::present(Reply& reply) {
    using Kind = lesson::Task::Kind;
    const lesson::Task* task = exercise().task();
    if (coding_.present(task)) {
        respondToCode(reply);
        return;
    }
    const bool watching = task == nullptr ? exercise().step().tasks.empty() : task->kind == Kind::watch;
    if (film_ && watching && !film_->watch().atEnd()) {
        steer(
            [this](Film& film) {
                film.steer(film.watch().playing() ? Steer::toEnd : Steer::play, clock_.now());
            },
            reply);
        return;
    }
    if (task != nullptr && task->kind != Kind::date && task->kind != Kind::split) {
        exercise().skipTask();
        respond({}, reply);
        if (exercise().task() != nullptr || !words::reply(exercise()).text.empty())
            return;
    }
    turn(Turn::next, reply);
}

void Learning::retract(Reply& reply) {
    const std::size_t done = exercise().tasksDone();
    if (done == 0 && coding_.retract()) {
        respondToCode(reply);
        return;
    }
    if (done == 0 && (!film_ || film_->watch().at() <= step().stage->after)) {
        turn(Turn::back, reply);
        return;
    }
    exercise() = lesson::Exercise(step());
    for (std::size_t task = 1; task < done; ++task)
        exercise().skipTask();
    beginStep(reply);
}

void Learning::choose(std::size_t option, Reply& reply) {
    exercise().choose(option);
    respond({}, reply);
}

void Learning::answer(std::string_view typed, Reply& reply) {
    if (coding_.takesOutput()) {
        coding_.judge(typed);
        respondToCode(reply);
        return;
    }
    const auto before = exercise().film();
    exercise().answer(typed, today());
    if (exercise().film() != before)
        film_.emplace(Watch(exercise().film()), clock_.now());
    respond({}, reply);
}

void Learning::handle(const Intent& intent, Reply& reply) {
    if (const Events events = exercise().handle(intent); !events.empty())
        respond(events, reply);
}

bool Learning::allows(Action action) const {
    if (film_)
        return action == Action::restart && film_->watch().at() > 0;
    const auto shown = stage();
    return action != Action::watch && action != Action::review && shown && shown->game &&
           isAvailable(action, *shown->game);
}

void Learning::perform(Action action, Reply& reply) {
    if (!allows(action))
        return;
    if (film_)
        steer([](Film& film) { film.seek(0); }, reply);
    else
        handle(intentOf(action).value(), reply);
}

void Learning::steer(const std::function<void(Film&)>& change, Reply& reply) {
    if (!film_)
        return;
    change(*film_);
    exercise().seekFilm(static_cast<std::size_t>(film_->watch().at().atMost(SIZE_MAX)));
    // Speech could not keep up with a film that plays.
    if (!film_->watch().playing())
        respond({}, reply);
}

void Learning::followLanguage() {
    exercise().reword(course_.chapter().steps[course_.stepIndex()]);
    if (lastPraised_)
        lastPraised_->reword(step());
}

void Learning::loseSight(Reply& reply) {
    if (film_)
        film_->steer(Steer::pause, clock_.now());
    handle(intent::Cancel{}, reply);
}

void Learning::advance(Reply& reply) {
    if (film_ && film_->advance(clock_.now()))
        steer([](Film&) {}, reply);
}

std::optional<Instant> Learning::nextWake() const {
    using namespace std::chrono_literals;
    if (const auto shown = stage(); shown && shown->temple && shown->temple->since)
        return clock_.now() + 1s - std::chrono::floor<Duration>(clock_.calendar().time_since_epoch()) % 1s;
    return film_ ? film_->nextWake() : std::nullopt;
}

std::chrono::sys_seconds Learning::today() const {
    return std::chrono::floor<std::chrono::seconds>(clock_.calendar());
}

void Learning::respond(const Events& events, Reply& reply) {
    reply.events.insert(reply.events.end(), events.begin(), events.end());
    if (words::reply(exercise()).tone == words::Tone::success)
        lastPraised_ = exercise();
    const auto shown = stage();
    reply.speak(shown ? narrator_.respond(exercise(), *shown, events)
                      : words::spoken::say(words::reply(exercise()).text));
    keepProgress();
}

void Learning::keepProgress() {
    if (course_.progress() == kept_)
        return;
    // Another process may have finished steps meanwhile.
    course_.keepUpWith(autosave_.freshSetting(lesson::Course::setting).value_or(""));
    kept_ = course_.progress();
    autosave_.remember(lesson::Course::setting, kept_);
}

} // namespace hanoi::app
