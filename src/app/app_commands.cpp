#include "app/app.hpp"
#include "app/links.hpp"
#include "core/overloaded.hpp"
#include "formats/saved_game.hpp"
#include "notation/puzzles.hpp"
#include "notation/typed.hpp"
#include "words/check.hpp"
#include "words/coach.hpp"
#include "words/game.hpp"
#include "words/narrator.hpp"
#include "words/records.hpp"
#include "words/review.hpp"
#include "words/settings.hpp"

namespace hanoi::app {

void App::obey(const DiscIntent& intent) {
    if (!std::holds_alternative<std::monostate>(sheet_))
        return;
    if (inLesson())
        learning_->handle(intentOf(intent), reply_);
    else if (onBoard() && game_.begun())
        playing_.handle(intent, reply_);
}

void App::obey(Move move) {
    obey(intent::Lift{move.from});
    if (reply_.events.empty() || !std::holds_alternative<event::Lifted>(reply_.events.back()))
        return;
    // The lift is only a part of the move, and is not told.
    reply_.events.pop_back();
    reply_.spoken.clear();
    obey(intent::Drop{move.to});
}

bool App::allows(Action action, const Snapshot& game) const {
    if (action == Action::review)
        return onBoard() && playing_.allows(action, game);
    if (intentOf(action))
        return inLesson() ? learning_->allows(action) : onBoard() && playing_.allows(action, game);
    const bool isHere = (action == Action::records && page_ == Page::records) ||
                        (action == Action::journey && page_ == Page::journey) ||
                        (action == Action::daily && page_ == Page::daily);
    return !isHere;
}

void App::obey(Action action) {
    const auto* newGame = std::get_if<NewGame>(&sheet_);
    if (action == Action::code && newGame != nullptr) {
        reply_.request = {action, toCode(newGame->proposed().puzzle())};
        return;
    }
    sheet_ = {};
    const bool aboutTheGame =
        intentOf(action) ? onBoard()
                         : action != Action::quit && action != Action::journey && action != Action::daily;
    if (aboutTheGame && !game_.begun())
        resumeUnseen();
    switch (action) {
    case Action::review:
        if (allows(action, game_.snapshot()))
            review({game_.session().replay()});
        else if (onBoard())
            remark({words::reviewComesLater});
        break;
    case Action::newGame: sheet_ = NewGame(setup()); break;
    case Action::help: sheet_ = HelpSheet{}; break;
    case Action::records: obey(Page::records); break;
    case Action::journey: obey(Page::journey); break;
    case Action::daily: obey(Page::daily); break;
    case Action::code: reply_.request = {action, toCode(setup().puzzle())}; break;
    case Action::save: {
        SavedGame saved = game_.session().save(clock_.now());
        saved.name = autosave_.name();
        reply_.request = {action, toJson(saved) + '\n', "hanoi-game.json"};
        break;
    }
    case Action::open:
    case Action::quit: reply_.request = {action}; break;
    default:
        if (inLesson())
            learning_->perform(action, reply_);
        else if (onBoard())
            playing_.perform(action, reply_);
    }
}

/// For what speaks of the player's game on another page.
void App::resumeUnseen() {
    Reply unheard;
    playing_.tell(game_.resume(), unheard);
}

void App::obey(Page page) {
    if ((page == Page::check || page == Page::study) && !jobs_.checksClasses()) {
        remark(words::warning({Fault::unknownLink, {{"text", page == Page::check ? checkLink : studyLink}}}));
        return;
    }
    sheet_ = {};
    page_ = page;
    if (page == Page::records) {
        records_.show(setup().puzzle());
        reply_.speak(words::spoken::say(records_.view().message));
    } else if (page == Page::journey) {
        reply_.speak(words::spoken::say(journey_.emplace(autosave_, lastStage()).view().message));
    } else if (page == Page::daily) {
        reply_.speak(words::spoken::say(daily_.emplace(autosave_, clock_).view().message));
    } else if (page == Page::learn) {
        (learning_ ? *learning_ : learning_.emplace(clock_, autosave_)).introduce(reply_);
    } else if (page == Page::play && !reviewing_ && !game_.begun()) {
        playing_.tell(game_.resume(), reply_);
    }
}

void App::steerFilm(const std::function<void(Film&)>& change) {
    if (inLesson())
        learning_->steer(change, reply_);
    else if (onBoard())
        playing_.steer(change, reply_);
}

void App::obey(Steer steer) {
    steerFilm([&](Film& film) { film.steer(steer, clock_.now()); });
    if (inReview()) {
        reviewing_->steer(steer);
        reply_.speak(words::spoken::say(reviewing_->view().message));
    }
}

void App::obey(const Seek& seek) {
    steerFilm([&](Film& film) { film.seek(seek.moves); });
    if (inReview()) {
        reviewing_->seek(seek.moves);
        reply_.speak(words::spoken::say(reviewing_->view().message));
    }
}

void App::obey(TakeOver /*command*/) {
    if (inReview())
        showGame(game_.tryAgain(reviewing_->replay(), reviewing_->moves()));
    else if (onBoard())
        playing_.takeOver(reply_);
}

void App::obey(Close /*command*/) {
    if (!std::holds_alternative<std::monostate>(sheet_)) {
        sheet_ = {};
    } else if (onBoard()) {
        playing_.closeWatch(reply_);
    } else if (!inLesson()) {
        const Page next = inReview() && reviewsClass_ ? Page::check : Page::play;
        if (inReview()) {
            jobs_.cancel(JobKind::review);
            reviewing_.reset();
        }
        obey(next);
    }
}

void App::obey(const Start& start) {
    playing_.setQuest({});
    showGame(game_.start(start.setup));
}

void App::obey(ChooseKind choice) {
    const auto* newGame = std::get_if<NewGame>(&sheet_);
    const Puzzle& like = newGame != nullptr ? newGame->size() : setup().puzzle();
    Random random(clock_.freshSeed());
    const Setup chosen = setupOf(choice.kind, like.discs(), like.rules().pegCount(), random);
    newGame != nullptr ? obey(Propose{chosen}) : obey(Start{chosen});
}

void App::obey(const Propose& proposal) {
    auto* newGame = std::get_if<NewGame>(&sheet_);
    if (newGame == nullptr)
        return;
    std::visit([newGame](const auto& game) { newGame->propose(game); }, proposal.game);
    const NewGameView shown = newGame->view();
    reply_.speak(shown.start.enabled ? words::describe(shown.proposed.puzzle()) : shown.note.headline);
}

void App::obey(const FollowLink& follow) {
    const auto target = parseLink(follow.link);
    if (!target) {
        obey(Page::play);
        remark(words::warning(target.error()));
        return;
    }
    std::visit(Overloaded{[this](const Setup& wanted) {
                              playing_.setQuest({});
                              goOnWith(wanted);
                          },
                          [this](const Replay& replay) { review({replay}); },
                          [this](auto place) { obey(place); }},
               *target);
}

void App::goOnWith(const Setup& wanted) {
    showGame(game_.begun() && setup() == wanted ? Events() : game_.recallOrStart(wanted));
}

void App::obey(const Open& open) {
    if (const auto link = open.text ? linkIn(*open.text) : std::nullopt) {
        obey(FollowLink{std::string(*link)});
        return;
    }
    jobs_.start(open);
    remark_ = {words::readingList};
}

void App::obey(OpenStep step) {
    playing_.forgetPoorTries();
    obey(Page::learn);
    learning_->open(step, reply_);
}

void App::obey(ResetLesson reset) {
    if (inLesson())
        learning_->reset(reset, reply_);
}

void App::obey(Turn turn) {
    if (inLesson())
        learning_->turn(turn, reply_);
}

void App::obey(Choose choice) {
    if (inLesson())
        learning_->choose(choice.option, reply_);
}

void App::obey(const Answer& answer) {
    if (inLesson())
        learning_->answer(answer.typed, reply_);
}

void App::obey(const Code& command) {
    if (inLesson())
        learning_->obey(command, reply_);
}

void App::obey(const Rename& rename) {
    const auto name = parseName(rename.typed);
    if (!name) {
        remark(words::warning(name.error()));
        return;
    }
    autosave_.setName(*name);
    if (page_ == Page::records)
        records_.show(setup().puzzle());
}

void App::obey(const Settings& settings) {
    if (settings.muted != settings_.muted)
        reply_.speak(settings.muted ? words::caption::soundIsOff : words::caption::soundIsOn);
    settings.storeChanges(std::exchange(settings_, settings), autosave_);
}

void App::obey(ShowMoreRecords /*command*/) {
    records_.showMore(setup().puzzle());
}

void App::obey(const Check& check) {
    obey(Page::check);
    checking_.begin();
    jobs_.start(check);
}

void App::obey(ClassColumn column) {
    checking_.sortBy(column);
}

void App::obey(ReplayRow replay) {
    const auto& rows = checking_.checked().rows;
    if (replay.row >= rows.size() || !rows[replay.row].list)
        return;
    ListToReview list = *rows[replay.row].list;
    list.file = rows[replay.row].file;
    review(list);
    reviewsClass_ = true;
}

void App::obey(ExportClass /*command*/) {
    reply_.request = {Action::save, checking_.checked().csv, "hanoi-class.csv"};
}

void App::obey(Cover cover) {
    if (cover.covered)
        covers_.insert(cover.by);
    else
        covers_.erase(cover.by);
}

void App::obey(const Report& report) {
    remark(report.message);
}

} // namespace hanoi::app
