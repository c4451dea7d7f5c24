#include "core/overloaded.hpp"
#include "support/property.hpp"
#include "using_app.hpp"

namespace hanoi::app {
namespace {

void add(Buttons& all, const Buttons& more) {
    all.insert(all.end(), more.begin(), more.end());
}

void add(Buttons& all, const std::optional<FilmView>& film) {
    if (film)
        add(all, {film->back, film->play, film->forward, film->speed});
}

/// Those that the user can reach: a sheet covers all others.
Buttons buttonsOf(const View& view) {
    Buttons all;
    if (const auto* help = std::get_if<HelpView>(&view.sheet))
        return {help->close};
    if (const auto* sheet = std::get_if<NewGameView>(&view.sheet)) {
        std::ranges::transform(sheet->kinds, std::back_inserter(all), &KindTile::choose);
        add(all, {sheet->discs.less, sheet->discs.more, sheet->pegs.less, sheet->pegs.more, sheet->cancel,
                  sheet->start});
        return all;
    }
    std::visit(Overloaded{[&](const PlayView& play) {
                              add(all, play.buttons);
                              add(all, play.watch);
                              add(all, play.kinds);
                              add(all, {play.size.less, play.size.more});
                              add(all, play.result ? play.result->buttons : Buttons());
                          },
                          [&](const ReviewView& review) {
                              add(all, {review.back, review.forward, review.nextSlip, review.takeOver,
                                        review.close});
                          },
                          [&](const LessonView& lesson) {
                              add(all, lesson.film);
                              add(all, lesson.chapters);
                              add(all, lesson.steps);
                              add(all, {lesson.back, lesson.next});
                              add(all, lesson.task ? lesson.task->buttons : Buttons());
                          },
                          [](const CheckView&) {}, [](const StudyView&) {},
                          [&](const JourneyView& journey) {
                              add(all, {journey.next, journey.lands.at(3).stages.at(2).play});
                          },
                          [&](const DailyView& daily) {
                              add(all, daily.buttons);
                              add(all, {daily.month.less, daily.month.more});
                          },
                          [&](const RecordsView& records) { all.push_back(records.towers.at(1).play); }},
               view.page);
    add(all, view.tabs);
    add(all, view.actions);
    add(all, view.settings.textSizes);
    return all;
}

/// Changes with anything that a button can change without a word.
std::string sketchOf(const View& view) {
    std::string sketch = std::to_string(view.page.index()) + std::to_string(view.sheet.index()) +
                         std::to_string(view.settings.values.textPercent);
    for (const Button& button : buttonsOf(view))
        sketch += button.label;
    return sketch;
}

/// Plays at random, and follows by itself what each game should be.
class RandomUser {
public:
    RandomUser() { relaunch(); }

    void act() {
        const auto peg = [] { return pegAt(test::anyNumber(0, 2)); };
        switch (test::anyNumber(0, 11)) {
        case 0: relaunch(); break;
        case 1: follow(app_->send(Cover{Cover::By::menu, test::anyNumber(0, 3) == 0})); break;
        case 2:
            system_.clock.pass(700ms);
            follow(app_->advance());
            break;
        case 3:
            follow(app_->send(
                Start{gameOf(test::anyNumber(0, 1) == 0 ? "classic/3/AA/CC" : "classic/4/AB/CC")}));
            break;
        case 4: follow(app_->send(intent::Pick{peg()})); break;
        case 5:
        case 6:
        case 7: follow(app_->send(Move{peg(), peg()})); break;
        default: pressAButton();
        }
    }

private:
    struct Played {
        Position position;
        std::size_t moves = 0;
        bool helped = false;
    };

    void relaunch() {
        // A challenge without a move is not stored, and neither is a game that has ended.
        const bool goesOn = game_.moves > 0 && !over_;
        app_.reset();
        app_ = std::make_unique<App>(system_.ports(), Controls::pointer);
        app_->launch({});
        const Snapshot game = std::get<PlayView>(app_->view().page).game;
        RC_ASSERT(!goesOn || (game.position == game_.position && game.moves == game_.moves));
        if (!goesOn) {
            game_ = {game.position, game.moves, game.assisted};
            replaced_.clear();
        }
        follow({});
    }

    void pressAButton() {
        const View before = app_->view();
        Buttons buttons = buttonsOf(before);
        std::erase_if(buttons, [](const Button& button) { return !button.enabled || button.chosen; });
        const Button& button = buttons.at(test::anyNumber(0, buttons.size() - 1));
        const bool triesAgain = std::holds_alternative<ReviewView>(before.page) &&
                                std::holds_alternative<TakeOver>(button.command);
        // No film plays under a menu.
        if (std::holds_alternative<Steer>(button.command))
            follow(app_->send(Cover{Cover::By::menu, false}));
        const Reply reply = app_->send(button.command);
        RC_LOG() << button.label << '\n';
        RC_ASSERT(!reply.events.empty() || !reply.spoken.empty() || reply.request ||
                  sketchOf(app_->view()) != sketchOf(before));
        follow(reply, triesAgain);
    }

    void begin(const event::Started& started, const Snapshot& game, bool triesAgain) {
        if (started.broughtBack && !replaced_.empty()) {
            game_ = replaced_.back();
            replaced_.pop_back();
            return;
        }
        if (!started.broughtBack && game_.moves > 0 && !over_) {
            RC_ASSERT(game.replaced.value().moves == game_.moves);
            replaced_.push_back(game_);
        } else if (game.replaced && (replaced_.empty() || game.replaced->moves != replaced_.back().moves)) {
            replaced_.clear(); // a game whose moves were all undone has come between
        }
        game_ = {game.position, game.moves, triesAgain || (started.broughtBack && game.assisted)};
    }

    void follow(const Reply& reply, bool triesAgain = false) {
        const View view = app_->view();
        const auto* play = std::get_if<PlayView>(&view.page);
        if (play == nullptr)
            return;
        const Snapshot& game = play->game;
        for (const Event& event : reply.events)
            std::visit(Overloaded{[&](const event::Started& started) { begin(started, game, triesAgain); },
                                  [&](const event::Moved& moved) { make(moved.move, game_.moves + 1); },
                                  [&](const event::Redone& redone) { make(redone.move, game_.moves + 1); },
                                  [&](const event::Undone& undone) { make(undone.move, game_.moves - 1); },
                                  [&](const event::Hinted&) { game_.helped = true; },
                                  [&](const event::WatchReady&) { game_.helped = true; }, [](const auto&) {}},
                       event);
        over_ = game.over();
        if (over_)
            replaced_.clear();
        // Taking over tells only the last of its moves.
        if (std::ranges::any_of(reply.events, isWatched))
            game_ = {game.position, game.moves, true};
        RC_ASSERT(game.position == game_.position && game.moves == game_.moves);
        RC_ASSERT(game.assisted || !game_.helped);
    }

    static bool isWatched(const Event& event) {
        const auto* moved = std::get_if<event::Moved>(&event);
        return moved != nullptr && moved->watched;
    }

    void make(const DiscMove& made, std::size_t moves) {
        game_.position.place(made.disc, made.move.to);
        game_.moves = moves;
    }

    test::FakeSystem system_;
    std::unique_ptr<App> app_;
    Played game_;
    bool over_ = false;
    std::vector<Played> replaced_;
};

RC_GTEST_PROP(AnyCommands, LoseNoMoveLeaveNoDeadButtonAndHideNoHelp, ()) {
    RandomUser user;
    for (int step = 0; step < 60; ++step)
        user.act();
}

} // namespace
} // namespace hanoi::app
