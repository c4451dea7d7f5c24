#include "print/forms.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "catalogue/catalogue.hpp"
#include "core/text.hpp"
#include "lesson/translation.hpp"

namespace hanoi::paper {

const std::vector<lesson::Step>& writtenForms() {
    static std::map<const words::Language*, std::vector<lesson::Step>> inEachLanguage;
    std::vector<lesson::Step>& forms = inEachLanguage[&words::language()];
    if (!forms.empty())
        return forms;
    constexpr std::array<std::string_view, 1> file{
#include "forms.inc"
    };
    const auto translated = lesson::parseChapter(lesson::inLanguage(file.front()));
    forms = (translated ? *translated : lesson::parseChapter(file.front()).value()).steps;
    for (lesson::Step& form : forms)
        form.id.erase(0, form.id.find('/') + 1);
    return forms;
}

Form formOf(const lesson::Step& step) {
    const auto written = std::ranges::find(
        writtenForms(), step.id, [](const lesson::Step& form) { return text::split(form.id, ' ').front(); });
    if (written == writtenForms().end())
        return {step};
    const auto flagged = [&written](std::string_view flag) {
        return std::ranges::count(text::split(written->id, ' '), flag) > 0;
    };
    Form form{step, !flagged(".unpictured"), flagged(".omitted")};
    form.step.title = written->title;
    auto& body = form.step.body;
    if (flagged(".rewritten"))
        body.clear();
    else if (!flagged(".added"))
        body.resize(body.size() - std::min(body.size(), written->body.size()));
    body.insert(body.end(), written->body.begin(), written->body.end());
    if (written->stage)
        form.step.stage = written->stage;
    if (!written->tasks.empty() || flagged(".unasked"))
        form.step.tasks = written->tasks;
    return form;
}

} // namespace hanoi::paper
