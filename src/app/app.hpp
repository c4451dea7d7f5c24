#pragma once

#include <set>

#include "app/checking.hpp"
#include "app/daily.hpp"
#include "app/journey.hpp"
#include "app/learning.hpp"
#include "app/new_game.hpp"
#include "app/playing.hpp"
#include "app/records.hpp"
#include "app/reviewing.hpp"
#include "words/game.hpp"

namespace hanoi::app {

/// What the user is doing, and what can be done next. A front end sends it commands and draws its view.
class App {
public:
    App(Ports ports, Controls controls);
    App(const App&) = delete;
    App(App&&) = delete;
    App& operator=(const App&) = delete;
    App& operator=(App&&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): only a job whose result is of another kind could throw
    ~App() { game_.finish(); }

    /// The player's own game is neither read nor stored before the page that shows it is.
    Reply launch(const Launch& launch);
    Reply send(const Command& command);
    /// Call after nextWake(), and when a job is done.
    Reply advance();
    /// For a front end whose input can wait.
    Reply await(JobKind job);

    [[nodiscard]] View view() const;
    /// To where the user is. To `share` a game that has ended is to give its review.
    [[nodiscard]] std::string link(bool share = false) const;
    /// How soon the view will change by itself.
    [[nodiscard]] std::optional<Duration> nextWake() const;
    /// `wake` may be called on any thread, until an empty function replaces it.
    void onJobDone(const std::function<void()>& wake) { jobs_.onDone(wake); }

private:
    struct HelpSheet {};
    using Sheet = std::variant<std::monostate, NewGame, HelpSheet>;

    void obey(const DiscIntent& intent);
    void obey(Move move);
    void obey(Action action);
    void obey(Page page);
    void obey(Steer steer);
    void obey(const Seek& seek);
    void obey(TakeOver /*command*/);
    void obey(Close /*command*/);
    void obey(const Start& start);
    void obey(ChooseKind choice);
    void obey(const Propose& proposal);
    void obey(const Open& open);
    void obey(const FollowLink& follow);
    void obey(OpenStage stage);
    void obey(OpenDay day);
    void obey(ShowMonth month);
    void obey(ShareDay share);
    void obey(OpenStep step);
    void obey(ResetLesson reset);
    void obey(Turn turn);
    void obey(Choose choice);
    void obey(const Answer& answer);
    void obey(const Code& command);
    void obey(const Rename& rename);
    void obey(ChooseLanguage choice);
    void obey(const Settings& settings);
    void obey(ShowMoreRecords /*command*/);
    void obey(const Check& check);
    void obey(ClassColumn column);
    void obey(ReplayRow replay);
    void obey(ExportClass /*command*/);
    void obey(Cover cover);
    void obey(const Report& report);

    [[nodiscard]] bool onBoard() const { return page_ == Page::play && !reviewing_; }
    [[nodiscard]] bool inLesson() const { return page_ == Page::learn; }
    [[nodiscard]] bool inReview() const { return page_ == Page::play && reviewing_; }
    [[nodiscard]] bool allows(Action action, const Snapshot& game) const;
    [[nodiscard]] const Setup& setup() const { return game_.session().setup(); }

    void resumeUnseen();
    void steerFilm(const std::function<void(Film&)>& change);
    void showGame(const Result<Events>& started);
    void goOnWith(const Setup& wanted);
    void pursue(const Quest& quest);
    std::size_t lastStage();
    void showOpened(const Opened& opened);
    void review(const ListToReview& list);
    void collect(JobKind job, bool wait);
    void remark(words::Message message) { reply_.remarks.push_back(std::move(message)); }
    /// Starts and stops the clocks, and hands over what has gathered in `reply_`.
    Reply conclude();

    Clock& clock_;
    Jobs& jobs_;
    Autosave autosave_;
    Settings settings_;
    CurrentGame game_;
    Playing playing_;
    std::optional<Reviewing> reviewing_; ///< takes the place of the game on its page
    std::optional<Learning> learning_;
    Records records_{autosave_, clock_};
    std::optional<Journey> journey_;
    std::optional<Daily> daily_;
    Checking checking_;
    bool reviewsClass_ = false; ///< the review closes to the class
    Page page_ = Page::play;
    Sheet sheet_;
    std::set<Cover::By> covers_;
    std::optional<words::Message> remark_; ///< in view until the next command
    Reply reply_;
};

} // namespace hanoi::app
