#include "app/app.hpp"
#include "app/quest.hpp"
#include "words/journey.hpp"

namespace hanoi::app {

void App::obey(OpenStage stage) {
    if (stage.index < stages().size())
        pursue(stage);
}

void App::obey(OpenDay day) {
    if (firstDay <= day.day && day.day <= lastDay)
        pursue(day);
}

void App::pursue(const Quest& quest) {
    playing_.setQuest(quest);
    const Setup wanted = setupOf(quest);
    const Snapshot game = game_.snapshot();
    if (game_.begun() && game.setup == wanted && (game.over() || game.moves == 0))
        showGame(game_.start(wanted));
    else
        goOnWith(wanted);
}

void App::obey(ShowMonth month) {
    if (page_ != Page::daily)
        return;
    daily_->show(month.month);
    reply_.speak(daily_->view().month.label);
}

void App::obey(ShareDay share) {
    if (std::string result = Daily(autosave_, clock_).resultToShare(share.day); !result.empty())
        reply_.request = {Action::daily, std::move(result)};
}

std::size_t App::lastStage() {
    const auto& quest = playing_.lastQuest();
    const auto* stage = quest ? std::get_if<OpenStage>(&*quest) : nullptr;
    return stage != nullptr ? stage->index : 0;
}

} // namespace hanoi::app
