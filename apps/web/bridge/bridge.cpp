#include "bridge/bridge.hpp"

#include "app/app.hpp"
#include "bridge/board_messages.hpp"
#include "bridge/captions.hpp"
#include "bridge/commands.hpp"
#include "bridge/pictures.hpp"
#include "bridge/scene_json.hpp"
#include "bridge/study_desk.hpp"
#include "bridge/view_json.hpp"
#include "catalogue/languages.hpp"
#include "notation/values.hpp"
#include "print/handout.hpp"
#include "print/worksheet.hpp"
#include "scene/board/controller.hpp"
#include "scene/board/views.hpp"
#include "scene/figures/stage.hpp"

namespace hanoi::web {

namespace {

/// A field that is empty is an option that was not given.
Json paperFor(const Json& message) {
    const auto given = [&message](const char* key) {
        const auto value = field<std::string>(message, key);
        return value.empty() ? std::nullopt : std::optional(value);
    };
    const auto name = field<std::string>(message, "name");
    const auto chapters = given("chapters");
    if (name == "lesson" || name == "questions") {
        const auto route = chapters ? lesson::routeNamed(*chapters) : lesson::wholeLesson();
        return route ? Json(paper::handout(*route, name == "lesson")) : Json();
    }
    const auto page =
        parseNumber({}, field<std::string>(message, "seed"), 0, UINT64_MAX).and_then([&](std::uint64_t seed) {
            return paper::worksheetFile(seed, chapters, given("copies"), name == "answers");
        });
    return page ? Json(*page) : Json();
}

} // namespace

class Bridge::State {
public:
    explicit State(app::Ports ports) : app_(std::move(ports), app::Controls::pointer), view_(app_.view()) {}

    Json handle(const Json& message) {
        const auto type = field<std::string>(message, "type");
        if (type == "frame")
            return frameOf(board_, message, theme());
        if (type == "picture")
            return picture(message);
        if (type == "samples")
            return sound::render(static_cast<sound::Sound>(indexIn(message, "sound")));
        if (type == "paper")
            return paperFor(message);
        if (type == "chapters")
            return jsonOfEach(lesson::chapters(), [](const lesson::Chapter& each) { return each.title; });
        if (type == "board")
            return touch(message);
        if (type == "advance")
            return update(app_.advance());
        if (type == "system")
            return followSystem(message);
        if (type == "plan")
            return desk_.preview(message);
        if (type == "collect")
            return StudyDesk::collect(message);
        if (type == "wantedLanguage")
            return words::firstLanguageOf({field<std::string>(message, "asked"),
                                           view_.settings.values.language,
                                           field<std::string>(message, "preferred")})
                .code;
        if (type == "share")
            return app_.link(true);
        const auto command = commandFor(type, message);
        return command ? update(app_.send(*command)) : Json();
    }

private:
    std::optional<app::Command> commandFor(std::string_view type, const Json& message) {
        if (const std::size_t id = indexIn(message, "id"); type == "press" && id < commands_.size())
            return commands_[id];
        if (const auto* review = std::get_if<app::ReviewView>(&view_.page);
            type == "chart" && review != nullptr) {
            const auto [size, unit] = frameIn(message);
            return app::Seek{pictures_.chartOf(*review).movesAt(
                {field<double>(message, "x"), field<double>(message, "y")}, size, unit)};
        }
        return commandOf(type, message, view_);
    }

    /// At the start, and again when the system's settings or the language change.
    Json followSystem(const Json& message) {
        systemIsDark_ = field<bool>(message, "dark");
        systemReducesMotion_ = field<bool>(message, "reducedMotion");
        return {{"captions", captions()},
                {"language", words::language().code},
                {"sound", {{"sampleRate", sound::sampleRate}, {"mostVoices", sound::mostVoices}}},
                {"archives",
                 {{"members", limits::archiveMembers},
                  {"bytes", limits::unpackedBytes},
                  {"depth", limits::archiveDepth}}}};
    }

    [[nodiscard]] const scene::Theme& theme() const {
        const app::ThemeChoice choice = view_.settings.values.theme;
        const bool dark =
            choice == app::ThemeChoice::system ? systemIsDark_ : choice == app::ThemeChoice::dark;
        return dark ? scene::darkTheme : scene::lightTheme;
    }

    Json update(const app::Reply& reply) {
        view_ = app_.view();
        commands_.clear();
        const bool reducedMotion = systemReducesMotion_ || view_.settings.values.reducedMotion;
        board_.setReducedMotion(reducedMotion);
        const bool hasBoard = showBoard(reply.events);
        return {{"view", jsonOf(view_, commands_)},
                {"board", hasBoard ? describe(board_) : Json()},
                {"colours", jsonOf(theme())},
                {"dark", theme() == scene::darkTheme},
                {"reducedMotion", reducedMotion},
                {"link", app_.link()},
                {"spoken", reply.spoken},
                {"wakeMs", jsonIf(app_.nextWake(), [](Duration time) { return time.count(); })},
                {"request", jsonIf(reply.request, [](const app::Request& request) {
                     return Json{{"action", bindingOf(request.action).word},
                                 {"text", request.text},
                                 {"file", request.file}};
                 })}};
    }

    bool showBoard(Events events) {
        // Discs do not fly from one page to another.
        if (std::exchange(pageShown_, view_.page.index()) != view_.page.index())
            events = {event::Started{}};
        if (const auto* play = std::get_if<app::PlayView>(&view_.page))
            board_.show(scene::boardOf(*play), !play->game.over(), events);
        else if (const auto* review = std::get_if<app::ReviewView>(&view_.page))
            board_.show(scene::boardOf(*review), false, events);
        else if (const auto* lesson = std::get_if<app::LessonView>(&view_.page);
                 lesson != nullptr && lesson->stage)
            board_.show(scene::boardOf(*lesson->stage), lesson->stage->game && !lesson->stage->game->over(),
                        events);
        else
            return false;
        return true;
    }

    Json touch(const Json& message) {
        const auto [intent, aimedAt] = onBoard(board_, message);
        if (aimedAt)
            return update({.spoken = *aimedAt});
        return intent ? update(app_.send(*intent)) : Json();
    }

    Json picture(const Json& message) {
        const Frame frame = frameIn(message);
        const auto name = field<std::string>(message, "name");
        const auto* lesson = std::get_if<app::LessonView>(&view_.page);
        Json drawn;
        const std::size_t index = indexIn(message, "index");
        drawn["scene"] =
            jsonOf(name.starts_with("trial") ? desk_.draw(name == "trial-goal", index, frame.size, theme())
                                             : pictures_.draw(view_, name, index, frame, theme()));
        if (name == "figure" && lesson != nullptr && lesson->stage)
            drawn["wantedHeight"] =
                std::ceil(scene::companionHeight(*lesson->stage, frame.size.width, frame.unit));
        if (const auto land =
                name == "land" ? landIn(view_, indexIn(message, "index"), frame) : std::nullopt) {
            const auto place = [](const scene::Rect& rect) {
                return Json{rect.x, rect.y, rect.width, rect.height};
            };
            drawn["wantedHeight"] = land->height;
            drawn["places"].push_back(place(land->name));
            for (const auto& stop : land->stops)
                drawn["places"].push_back(place(stop.whole));
        }
        return drawn;
    }

    app::App app_;
    app::View view_;
    std::vector<app::Command> commands_; ///< of the buttons in the last view
    scene::BoardController board_;
    Pictures pictures_;
    StudyDesk desk_;
    std::size_t pageShown_ = 0;
    bool systemIsDark_ = false;
    bool systemReducesMotion_ = false;
};

Bridge::Bridge(app::Ports ports) : state_(std::make_unique<State>(std::move(ports))) {}

Bridge::~Bridge() = default;

std::string Bridge::handle(std::string_view json) {
    return state_->handle(Json::parse(json, nullptr, false))
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace hanoi::web
