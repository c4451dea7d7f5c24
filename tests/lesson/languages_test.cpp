#include <gmock/gmock.h>

#include "catalogue/catalogue.hpp"
#include "lesson/marking.hpp"
#include "notation/puzzles.hpp"

namespace hanoi::lesson {
namespace {

std::vector<Prose> proseOf(const Step& step) {
    std::vector<Prose> all;
    all.reserve(step.body.size());
    for (const Paragraph& paragraph : step.body)
        all.push_back(paragraph.text);
    for (const Task& task : step.tasks) {
        all.insert(all.end(),
                   {task.prompt, task.low, task.high, task.slip, task.done, task.other, task.unfinished});
        for (const Option& option : task.options)
            all.insert(all.end(), {option.answer, option.reply});
    }
    return all;
}

/// All of a step that is not words.
std::string outlineOf(const Step& step) {
    std::string outline = step.id + ' ' + (step.stage ? toCode(step.stage->puzzle) : "") + ' ';
    for (const Paragraph& paragraph : step.body)
        outline += std::to_string(static_cast<int>(paragraph.kind));
    for (const Task& task : step.tasks) {
        outline += " task " + std::to_string(static_cast<int>(task.kind));
        for (const Option& option : task.options)
            outline += option.right ? '+' : '-';
    }
    for (const Prose& prose : proseOf(step))
        outline += prose.empty() ? '.' : 'p';
    return outline;
}

/// Each answer that the English expects gets the reply of the same option.
void expectSameAnswers(const Task& task, const Task& english) {
    if (task.kind != Task::Kind::number && task.kind != Task::Kind::formula)
        return;
    for (std::size_t index = 0; index < task.options.size(); ++index) {
        const Mark marked = mark(task, toPlainText(english.options[index].answer));
        const auto* reply = std::get_if<feedback::Reply>(&marked);
        ASSERT_NE(reply, nullptr) << toPlainText(english.options[index].answer);
        EXPECT_EQ(reply->right, english.options[index].right) << toPlainText(english.options[index].answer);
    }
}

void expectSameChapter(const Chapter& chapter, const Chapter& english) {
    ASSERT_EQ(chapter.steps.size(), english.steps.size()) << english.id;
    bool translated = false;
    for (std::size_t index = 0; index < chapter.steps.size(); ++index) {
        const Step& step = chapter.steps[index];
        SCOPED_TRACE(step.id);
        translated = translated || step.title != english.steps[index].title;
        ASSERT_EQ(outlineOf(step), outlineOf(english.steps[index]));
        for (std::size_t task = 0; task < step.tasks.size(); ++task)
            expectSameAnswers(step.tasks[task], english.steps[index].tasks[task]);
        for (const Prose& prose : proseOf(step))
            for (const Span& span : prose)
                EXPECT_TRUE(span.formula || span.text.find_first_of("*`") == std::string::npos) << span.text;
    }
    EXPECT_TRUE(translated) << english.id << " could not be read, and has given way to the English";
}

TEST(Content, HasTheSameTasksAndAnswersInEveryLanguage) {
    const std::vector<Chapter>& english = chapters();
    for (const words::Language& language : words::languages().subspan(1)) {
        SCOPED_TRACE(language.code);
        words::useLanguage(language);
        for (std::size_t index = 0; index < english.size(); ++index)
            expectSameChapter(chapters().at(index), english[index]);
    }
    words::useLanguage(words::languages().front());
}

} // namespace
} // namespace hanoi::lesson
