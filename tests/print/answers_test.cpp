#include <gmock/gmock.h>

#include "core/text.hpp"
#include "lesson/exercise.hpp"
#include "print/forms.hpp"

namespace hanoi::paper {
namespace {

/// The chapter's words, tables and algebra, as its handout has them.
std::string printedIn(const lesson::Chapter& chapter) {
    std::string printed;
    const auto print = [&printed](const lesson::Prose& prose) { printed += ' ' + toPlainText(prose) + ' '; };
    for (const lesson::Step& original : chapter.steps) {
        const auto [step, pictured, omitted] = formOf(original);
        // The references' volumes and pages are numbers too.
        if (omitted || step.id.find("/references") != std::string::npos)
            continue;
        for (const lesson::Paragraph& paragraph : step.body)
            print(paragraph.text);
        for (const lesson::Task& task : step.tasks) {
            print(task.prompt);
            for (const lesson::Option& option : task.options)
                print(task.kind == lesson::Task::Kind::choice ? option.answer : lesson::Prose());
        }
        if (!pictured || !step.stage)
            continue;
        const lesson::StageView view = lesson::Exercise(step).view({}).value();
        for (const auto& cell : view.table)
            print({{cell ? cell->toString() : ""}});
        for (const lesson::WorkedLine& line : view.working.lines)
            print(line.right);
    }
    return text::replaceAll(printed, "31, 331", ""); // primes, not moves
}

/// A single digit or a peg is printed for many other reasons.
std::vector<std::string> writtenAnswersIn(const lesson::Chapter& chapter) {
    std::vector<std::string> answers;
    for (const lesson::Step& step : chapter.steps)
        for (const Form form = formOf(step); const lesson::Task& task : form.step.tasks)
            for (const lesson::Option& option : task.options)
                if (option.right && task.kind != lesson::Task::Kind::choice)
                    answers.push_back(toPlainText(option.answer));
    std::erase_if(answers,
                  [](const std::string& answer) { return answer.size() < 2 || answer.starts_with("Peg"); });
    return answers;
}

TEST(Handout, NoWrittenAnswerIsPrintedInItsChapterOrInThoseBesideIt) {
    const auto& chapters = lesson::chapters();
    for (std::size_t asking = 0; asking < chapters.size(); ++asking) {
        std::string near;
        for (std::size_t index = asking > 0 ? asking - 1 : 0; index <= asking + 1 && index < chapters.size();
             ++index)
            near += printedIn(chapters[index]);
        for (const std::string& answer : writtenAnswersIn(chapters[asking]))
            for (const char after : {' ', '.', ',', ':'})
                EXPECT_EQ(near.find(' ' + answer + after), std::string::npos)
                    << chapters[asking].id << ": " << answer;
    }
}

} // namespace
} // namespace hanoi::paper
