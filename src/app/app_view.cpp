#include "app/app.hpp"
#include "app/links.hpp"
#include "core/overloaded.hpp"
#include "words/controls.hpp"
#include "words/game.hpp"
#include "words/settings.hpp"
#include "words/verdict_table.hpp"

namespace hanoi::app {

namespace {

Buttons languageButtons() {
    Buttons buttons;
    for (const words::Language& language : words::languages())
        buttons.push_back({.command = ChooseLanguage{&language},
                           .label = std::string(language.name),
                           .detail = std::string(language.code),
                           .chosen = &language == &words::language()});
    return buttons;
}

SettingsView settingsView(const Settings& values) {
    namespace caption = words::caption;
    const auto with = [&values](auto member, auto value) {
        Settings changed = values;
        changed.*member = value;
        return changed;
    };
    const auto theme = [&](ThemeChoice choice, std::string_view label) {
        return Button{.command = with(&Settings::theme, choice),
                      .label = std::string(label),
                      .chosen = values.theme == choice};
    };
    const auto textSize = [&](std::size_t percent, std::string_view label) {
        percent = std::clamp(percent, Settings::usualText, Settings::largestText);
        return Button{with(&Settings::textPercent, percent), std::string(label),
                      percent != values.textPercent};
    };
    return {.values = values,
            .themes = {theme(ThemeChoice::system, caption::systemTheme),
                       theme(ThemeChoice::light, caption::lightTheme),
                       theme(ThemeChoice::dark, caption::darkTheme)},
            .motion = {.command = with(&Settings::reducedMotion, !values.reducedMotion),
                       .label = caption::reducedMotion,
                       .chosen = values.reducedMotion},
            .textSizes = {textSize(values.textPercent + Settings::textStep, caption::largerText),
                          textSize(values.textPercent - Settings::textStep, caption::smallerText),
                          textSize(Settings::usualText, caption::usualText)},
            .mute = {.command = with(&Settings::muted, !values.muted),
                     .label = values.muted ? caption::unmute : caption::mute,
                     .key = words::key::mute},
            .languages = languageButtons()};
}

void showRemark(View& view, const words::Message& remark) {
    if (auto* sheet = std::get_if<NewGameView>(&view.sheet))
        sheet->note = remark;
    else
        std::visit(Overloaded{[&](LessonView& page) { page.remark = remark; },
                              [&](auto& page) { page.message = remark; }},
                   view.page);
}

} // namespace

Button buttonFor(Action action, bool enabled) {
    const ActionBinding& binding = bindingOf(action);
    return {action, binding.text.label, enabled, binding.text.purpose, binding.key};
}

std::string App::link(bool share) const {
    if (inLesson())
        return linkTo(learning_->course());
    if (inReview())
        return linkTo(reviewing_->replay());
    if (page_ == Page::check)
        return std::string(checkLink);
    if (page_ == Page::study)
        return std::string(studyLink);
    if (page_ == Page::journey || page_ == Page::daily)
        return std::string(page_ == Page::journey ? journeyLink : dailyLink);
    // The review of a daily puzzle would spoil it.
    const auto quest = page_ == Page::play ? playing_.quest() : std::nullopt;
    if (quest && !(share && game_.snapshot().over() && std::holds_alternative<OpenStage>(*quest)))
        return linkTo(*quest);
    if (share && game_.snapshot().over())
        return linkTo(game_.session().replay());
    return page_ == Page::records && !share ? std::string(recordsLink) : linkTo(setup());
}

View App::view() const {
    const auto page = [this]() -> decltype(View::page) {
        if (page_ == Page::records)
            return records_.view();
        if (page_ == Page::journey)
            return journey_->view();
        if (page_ == Page::daily)
            return daily_->view();
        if (inLesson())
            return learning_->view();
        if (page_ == Page::check)
            return checking_.view();
        if (page_ == Page::study)
            return StudyView{};
        if (reviewing_) {
            ReviewView review = reviewing_->view();
            if (reviewsClass_)
                review.close.label = words::caption::backToClass;
            return review;
        }
        return playing_.view();
    };
    const auto tab = [this](Page target, std::string_view label) {
        return Button{.command = target,
                      .label = std::string(label),
                      .chosen = target == (page_ == Page::daily ? Page::journey : page_)};
    };
    View view{
        .page = page(),
        .tabs = {tab(Page::play, words::caption::play), tab(Page::journey, words::action::journey.brief),
                 tab(Page::learn, words::caption::learn), tab(Page::records, words::action::records.label)},
        .settings = settingsView(settings_),
        .name = autosave_.name()};
    const Snapshot game = game_.snapshot();
    for (const ActionBinding& binding : actions)
        view.actions.push_back(buttonFor(binding.action, allows(binding.action, game)));
    if (const auto* newGame = std::get_if<NewGame>(&sheet_))
        view.sheet = newGame->view();
    if (std::holds_alternative<HelpSheet>(sheet_))
        view.sheet = HelpView{setup(),
                              words::howToPlay(setup()),
                              {.command = Close{}, .label = words::caption::gotIt, .primary = true}};
    if (remark_)
        showRemark(view, *remark_);
    return view;
}

} // namespace hanoi::app
