#include "bridge/study_bridge.hpp"

#include "app/participant.hpp"
#include "bridge/board_messages.hpp"
#include "bridge/scene_json.hpp"
#include "bridge/study_desk.hpp"
#include "bridge/view_json.hpp"
#include "catalogue/languages.hpp"
#include "notation/values.hpp"
#include "words/board.hpp"
#include "words/narrator.hpp"
#include "words/study.hpp"

namespace hanoi::web {

namespace {

/// In the order of app::StudyAction.
constexpr auto studyActions = std::to_array<std::string_view>(
    {"start", "undo", "hint", "give-up", "leave", "go-on", "download", "erase", "next", "confirm", "cancel"});

Json jsonOfButtons(const std::vector<app::StudyButton>& buttons) {
    return jsonOfEach(buttons, [](const app::StudyButton& button) {
        return Json{{"action", studyActions.at(static_cast<std::size_t>(button.action))},
                    {"label", button.label},
                    {"enabled", button.enabled},
                    {"primary", button.primary}};
    });
}

Json jsonOfScreen(const app::ParticipantView& view) {
    constexpr std::array screens{"welcome", "between", "trial", "end"};
    const auto limit = [](const app::Score& score) {
        return Json{{"value", score.value}, {"caption", score.caption}};
    };
    const auto question = [](const app::StudyQuestion& asked) {
        return Json{{"message", jsonOf(asked.message)}, {"buttons", jsonOfButtons(asked.buttons)}};
    };
    return {{"screen", screens.at(static_cast<std::size_t>(view.screen))},
            {"label", view.label},
            {"title", view.title},
            {"paragraphs", view.paragraphs},
            {"message", jsonOf(view.message)},
            {"buttons", jsonOfButtons(view.buttons)},
            {"goals", view.game ? goalsOf(view.game->puzzle()) : Json()},
            {"limits", jsonOfEach(view.limits, limit)},
            {"question", jsonIf(view.question, question)},
            {"idLabel", std::string_view(words::study::participantId)},
            {"enterLabel", std::string_view(words::study::enter)}};
}

} // namespace

class StudyBridge::State {
public:
    State(app::Study::Ports ports, const Json& first) : participant_(ports, study::readPlan(planIn(first))) {}

    Json handle(const Json& message) {
        const auto type = field<std::string>(message, "type");
        const auto name = field<std::string>(message, "name");
        const Instant at(Duration(static_cast<Duration::rep>(field<double>(message, "at"))));
        if (type == "frame")
            return frameOf(board_, message, theme());
        if (type == "picture" && view_.game)
            return {{"scene", jsonOf(drawGoal(view_.game->puzzle(), indexIn(message, "index"),
                                              frameIn(message).size, theme()))}};
        if (type == "board") {
            const auto [intent, aimedAt] = onBoard(board_, message);
            if (aimedAt)
                return update({.spoken = *aimedAt});
            return intent ? update(participant_.handle(*intent, at)) : Json();
        }
        if (const auto action = parseEnum<app::StudyAction>({}, name, studyActions);
            type == "press" && action)
            return update(participant_.press(*action, at));
        if (type == "enter")
            return update(participant_.enter(name));
        if (type == "note")
            return update(participant_.note(name, at));
        if (type == "shown")
            participant_.setOnset(at);
        if (type == "system") {
            dark_ = field<bool>(message, "dark");
            reducedMotion_ = field<bool>(message, "reducedMotion");
            board_.setReducedMotion(reducedMotion_);
        }
        return update(participant_.advance());
    }

private:
    [[nodiscard]] const scene::Theme& theme() const { return dark_ ? scene::darkTheme : scene::lightTheme; }

    Json update(const app::Reply& reply) {
        view_ = participant_.view();
        if (view_.game)
            board_.show(scene::boardOf(*view_.game), view_.playable, reply.events);
        return {{"view", jsonOfScreen(view_)},
                {"board", view_.game ? describe(board_) : Json()},
                {"colours", jsonOf(theme())},
                {"dark", dark_},
                {"reducedMotion", reducedMotion_},
                {"product", std::string_view(words::caption::product)},
                {"language", words::language().code},
                {"spoken", reply.spoken},
                {"underWay", participant_.underWay()},
                {"wakeMs", jsonIf(participant_.nextWake(), [](Duration time) { return time.count(); })},
                {"download", jsonIf(reply.request, [](const app::Request& request) {
                     return Json{{"text", request.text}, {"file", request.file}};
                 })}};
    }

    app::Participant participant_;
    app::ParticipantView view_;
    scene::BoardController board_;
    bool dark_ = false;
    bool reducedMotion_ = false;
};

StudyBridge::StudyBridge(app::Study::Ports ports) : ports_(ports) {}

StudyBridge::~StudyBridge() = default;

std::string StudyBridge::handle(std::string_view json) {
    const Json message = Json::parse(json, nullptr, false);
    // Before the plan, whose faults are told in the language.
    if (field<std::string>(message, "type") == "wantedLanguage") {
        const auto asked = field<std::string>(message, "asked");
        return Json(words::firstLanguageOf({asked, field<std::string>(message, "preferred")}).code).dump();
    }
    if (!state_)
        state_ = std::make_unique<State>(ports_, message);
    return state_->handle(message).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace hanoi::web
