#include "app/app.hpp"

#include "app/links.hpp"
#include "core/overloaded.hpp"
#include "words/files.hpp"
#include "words/game.hpp"
#include "words/narrator.hpp"

namespace hanoi::app {

App::App(Ports ports, Controls controls)
    : clock_(ports.clock), jobs_(ports.jobs), autosave_(std::move(ports.store), ports.clock),
      settings_(Settings::load(autosave_)), game_(clock_, jobs_, autosave_, std::move(ports.log)),
      playing_(game_, clock_, autosave_, controls) {}

Reply App::launch(const Launch& launch) {
    if (launch.name)
        autosave_.setName(*launch.name);
    if (launch.noHelp)
        game_.withholdHelp();
    if (launch.opened)
        showOpened(*launch.opened);
    else if (launch.quest)
        pursue(*launch.quest);
    else if (launch.activity == Launch::Activity::journey)
        obey(Page::journey);
    else if (launch.activity == Launch::Activity::challenge)
        obey(Start{Setup::challenge(Level::one)});
    else if (launch.lecture)
        obey(lectureStart());
    else if (launch.chapter)
        obey(OpenStep{*launch.chapter});
    else
        obey(launch.activity == Launch::Activity::learn ? Page::learn : Page::play);
    return conclude();
}

Reply App::send(const Command& command) {
    if (!std::holds_alternative<Cover>(command))
        remark_.reset();
    collect(JobKind::table, false);
    std::visit([this](const auto& each) { obey(each); }, command);
    return conclude();
}

Reply App::advance() {
    for (const JobKind job : {JobKind::table, JobKind::open, JobKind::review, JobKind::check})
        collect(job, false);
    if (inLesson())
        learning_->advance(reply_);
    else
        playing_.advance(reply_);
    return conclude();
}

Reply App::await(JobKind job) {
    collect(job, true);
    return conclude();
}

std::optional<Duration> App::nextWake() const {
    if (covers_.contains(Cover::By::hiding))
        return std::nullopt;
    const auto wake = inLesson() ? learning_->nextWake() : playing_.nextWake();
    return wake ? std::optional(std::max(*wake - clock_.now(), Duration::zero())) : std::nullopt;
}

void App::showGame(const Result<Events>& started) {
    if (!started) {
        remark(words::gameStays(started.error()));
        return;
    }
    // A file that is still being read would replace the game that the user has just chosen.
    jobs_.cancel(JobKind::open);
    jobs_.cancel(JobKind::review);
    reviewing_.reset();
    sheet_ = {};
    page_ = Page::play;
    playing_.tell(*started, reply_);
}

void App::showOpened(const Opened& opened) {
    std::visit(Overloaded{[this](const Setup& setup) { obey(Start{setup}); },
                          [this](const SavedGame& saved) { showGame(game_.load(saved)); },
                          [this](const ListToReview& list) { review(list); }},
               opened);
}

void App::review(const ListToReview& list) {
    const Solver& own = game_.session().solver();
    const bool knows = own.puzzle() == list.replay.puzzle && own.knowsEveryDistance();
    jobs_.start(ReviewJob{list.replay, knows ? std::optional(own) : std::nullopt});
    reviewing_.emplace(list);
    reviewsClass_ = false;
    sheet_ = {};
    page_ = Page::play;
}

void App::collect(JobKind job, bool wait) {
    if (job == JobKind::table) {
        playing_.tell(game_.collectSearch(wait), reply_);
        return;
    }
    auto result = jobs_.take(job, wait);
    if (!result)
        return;
    if (const auto* opened = std::get_if<Result<Opened>>(&*result)) {
        remark_.reset();
        *opened ? showOpened(**opened) : remark(words::gameStays(opened->error()));
    } else if (auto* checked = std::get_if<Result<CheckedClass>>(&*result)) {
        remark_.reset();
        checking_.take(std::move(*checked));
        reply_.speak(words::spoken::say(checking_.checked().summary));
    } else if (reviewing_) {
        reviewing_->takeJudgement(std::get<Review>(std::move(*result)));
        const ReviewView judged = reviewing_->view();
        reply_.speak(words::spoken::say(judged.summary));
        for (const std::string& note : judged.notes)
            reply_.speak(note);
        if (judged.message.headline != judged.summary.headline)
            reply_.speak(words::spoken::say(judged.message));
    }
}

Reply App::conclude() {
    if (page_ == Page::daily && daily_->stale())
        daily_.emplace(autosave_, clock_);
    const bool uncovered = covers_.empty() && std::holds_alternative<std::monostate>(sheet_);
    playing_.setInSight(uncovered && onBoard(), reply_);
    if (learning_ && !(uncovered && inLesson()))
        learning_->loseSight(reply_);
    for (const Problem& notice : autosave_.takeNotices())
        remark(words::warning(notice));
    if (const auto failure = game_.takeLogFailure())
        remark(words::warning(*failure));
    for (const words::Message& each : reply_.remarks) {
        reply_.speak(words::spoken::say(each));
        remark_ = each;
    }
    return std::exchange(reply_, {});
}

} // namespace hanoi::app
