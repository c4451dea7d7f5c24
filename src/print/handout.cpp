#include "print/handout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "print/forms.hpp"
#include "print/listings.hpp"
#include "print/page.hpp"
#include "print/worksheet.hpp"
#include "scene/figures/stage.hpp"
#include "scene/svg.hpp"
#include "words/lesson.hpp"
#include "words/print.hpp"

namespace hanoi::paper {

namespace {

using lesson::Task;

std::string_view listTag(lesson::Paragraph::Kind kind) {
    if (kind == lesson::Paragraph::Kind::numbered)
        return "ol";
    return kind == lesson::Paragraph::Kind::bullet ? "ul" : "";
}

std::string bodyHtml(const std::vector<lesson::Paragraph>& body) {
    std::string html;
    for (auto at = body.begin(); at != body.end();) {
        const auto kind = at->kind;
        if (listTag(kind).empty()) {
            html += element("p", toHtml(at->text), kind == lesson::Paragraph::Kind::formula ? "formula" : "");
            ++at;
            continue;
        }
        std::string items;
        for (; at != body.end() && at->kind == kind; ++at)
            items += element("li", toHtml(at->text));
        html += element(listTag(kind), items);
    }
    return html;
}

/// Paper has room for one frame of a film: its middle, a moment deep in its calls, or all of its path.
lesson::StageView tellingMoment(const lesson::Step& step) {
    lesson::Exercise exercise(step);
    if (exercise.film() && step.stage->after == 0) {
        const std::size_t length = exercise.film()->length().sizeAtMost(SIZE_MAX);
        const std::size_t part = step.stage->depth > 1 ? length / 3 : length / 2;
        exercise.seekFilm(step.stage->companion == lesson::Companion::map ? length : part);
    }
    return exercise.view({}).value();
}

std::string companionPicture(const lesson::StageView& view, std::string_view step, std::string_view name) {
    constexpr double width = 340;
    const scene::Size size{width, scene::companionHeight(view, width, 1)};
    if (size.height <= 0)
        return {};
    return scene::toSvg(scene::drawCompanion(view, size, 1, scene::lightTheme), size,
                        words::paper::figureTitle(step), name);
}

std::string answerTo(const Task& task, const lesson::Step& step) {
    if (task.kind == Task::Kind::solve) {
        const Puzzle played = tellingMoment(step).game.value().puzzle(); // a block is one disc of it
        return marked(words::paper::solution(shortestMoves(played))) + ' ' + toHtml(task.done);
    }
    if (task.kind == Task::Kind::run)
        return toHtml(task.done) + answerOnCode(step);
    if (task.kind == Task::Kind::split) {
        const auto splits = lesson::splitsOf(step.stage->puzzle.discs());
        const auto best = std::ranges::find_if(splits, &lesson::Split::best);
        return marked(words::paper::bestSplit(best->parked)) + ' ' + toHtml(task.done);
    }
    const auto right = std::ranges::find_if(task.options, &lesson::Option::right);
    return element("strong", toHtml(right->answer)) + " — " + toHtml(right->reply);
}

class HandoutWriter {
public:
    HandoutWriter(const lesson::Route& route, bool key) : route_(route), key_(key) {
        for (const std::size_t chapter : lesson::chaptersOn(route))
            addChapter(chapter);
    }

    [[nodiscard]] std::string html() const {
        namespace say = words::paper;
        const std::string key = "\n<section class=\"key\" id=\"answers\">" + element("h2", say::answers) +
                                element("div", answers_, "columns") + "</section>";
        const std::string body = text_ + (key_ ? key : "");
        if (route_ == lesson::wholeLesson())
            return page(say::title, cover() + body);
        return page(
            fmt::format("{} · {}", std::string(say::title), say::routeName(route_)),
            element("header", element("p", say::routeName(route_), "kicker") + element("h1", say::title)) +
                body);
    }

private:
    [[nodiscard]] std::string cover() const {
        namespace say = words::paper;
        const Puzzle tower = Puzzle::standard(7);
        const std::string last =
            element("li", fmt::format(R"(<a href="#answers">{}</a>)", text::escapeMarkup(say::answers)),
                    "unnumbered");
        return element("header",
                       element("h1", say::title) + element("p", say::aboutHandout) +
                           (key_ ? element("p", say::answersAtTheEnd) : "") +
                           boardPicture({tower.rules(), tower.start()}, {640, 330}, "cover"),
                       "cover") +
               element("nav", element("h2", say::contents) + element("ol", contents_ + (key_ ? last : "")));
    }

    void addChapter(std::size_t index) {
        const lesson::Chapter& chapter = lesson::chapters().at(index);
        contents_ += element("li", fmt::format(R"(<a href="#{}">{}</a>)", chapter.id, marked(chapter.title)));
        std::string heading = fmt::format(R"(<h2 id="{}">{}</h2>)", chapter.id, marked(chapter.title));
        // The lecture leaves steps out, so its questions cannot have the numbers of the chapters'.
        if (route_ != lesson::lecture()) {
            heading.insert(0, element("p", words::chapterOf(index), "kicker"));
            prefix_ = fmt::format("{}.", index + 1);
            questions_ = 0;
        }
        heading = element("header", heading, "chapter");
        lastBoard_ = lastCompanion_ = {};
        // The first step that is printed takes the chapter's heading, so that no page ends between them.
        for (const lesson::Place place : route_)
            if (const Form form = formOf(lesson::stepAt(place)); place.chapter == index && !form.omitted)
                add(form, std::exchange(heading, {}));
    }

    void add(const Form& form, const std::string& heading) {
        const lesson::Step& step = form.step;
        text_ += fmt::format("\n<section class=\"step\" data-step=\"{}\">", step.id) + heading +
                 element("h3", marked(step.title));
        const bool pictured = step.stage && form.pictured;
        if (pictured && !step.stage->code)
            addFigure(step);
        text_ += bodyHtml(step.body);
        if (pictured && step.stage->code)
            text_ += listings(step);
        for (const Task& task : step.tasks)
            add(task, step);
        text_ += "</section>";
    }

    /// Leaves out a picture that the reader has just seen.
    void addFigure(const lesson::Step& step) {
        const lesson::StageView view = tellingMoment(step);
        const scene::Board board = scene::boardOf(view);
        const scene::Size size{340, board.position.discs() > 6 ? 240.0 : 190.0};
        std::string pictures;
        const auto addIfNew = [&](std::string& last, const auto& draw) {
            if (const std::string plain = draw("same"); !plain.empty() && std::exchange(last, plain) != plain)
                pictures += draw(fmt::format("figure{}", ++pictures_));
        };
        if (!view.stage.idleBoard())
            addIfNew(lastBoard_, [&](std::string_view name) { return boardPicture(board, size, name); });
        const bool boardShown = !pictures.empty();
        addIfNew(lastCompanion_,
                 [&](std::string_view name) { return companionPicture(view, step.title, name); });
        if (boardShown && view.moves > 0 && step.stage->mode == lesson::Stage::Mode::film)
            pictures += element("figcaption", words::paper::afterMoves(view.moves));
        if (!pictures.empty())
            text_ += '\n' + element("figure", pictures);
    }

    void add(const Task& task, const lesson::Step& step) {
        // Paper has no clock and no film, but what a film shows is still worth saying.
        if (task.kind == Task::Kind::date)
            return;
        if (task.kind == Task::Kind::watch) {
            text_ += element("p", toHtml(task.done));
            return;
        }
        const std::string number = prefix_ + std::to_string(++questions_);
        const auto link = [&](char here, char there) {
            return key_ ? fmt::format(R"(<a id="{1}{0}" href="#{2}{0}">{0}</a>)", number, here, there)
                        : element("a", number);
        };
        const std::string how = task.kind == Task::Kind::solve ? ' ' + marked(words::paper::writeMoves) : "";
        std::string question =
            link('q', 'a') +
            element("p", task.kind == Task::Kind::run ? questionOnCode(step) : toHtml(task.prompt) + how);
        if (task.kind == Task::Kind::choice) {
            std::string choices;
            for (const lesson::Option& option : task.options)
                choices += element("li", toHtml(option.answer));
            question += element("ol", choices);
        } else {
            question += element("p", "", task.kind == Task::Kind::run ? "rule tall" : "rule");
        }
        text_ += '\n' + element("div", question, "question");
        answers_ += '\n' + element("div", link('a', 'q') + element("p", answerTo(task, step)), "answer");
    }

    const lesson::Route& route_;
    bool key_;
    std::string contents_;
    std::string text_;
    std::string answers_;
    std::string lastBoard_;
    std::string lastCompanion_;
    std::string prefix_; // of the questions' numbers
    std::size_t questions_ = 0;
    std::size_t pictures_ = 0;
};

} // namespace

std::string handout(const lesson::Route& route, bool key) {
    return HandoutWriter(route, key).html();
}

} // namespace hanoi::paper
