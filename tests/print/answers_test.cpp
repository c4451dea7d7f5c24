#include <gmock/gmock.h>

#include "print/forms.hpp"

namespace hanoi::paper {
namespace {

/// The written answers that are still wanted on the page, as a reader goes down it.
class OpenQuestions {
public:
    void read(const Form& form) {
        if (form.overleaf)
            answers_.clear();
        for (const lesson::Paragraph& paragraph : form.step.body)
            see(toPlainText(paragraph.text));
        if (form.pictured && form.step.stage && form.step.stage->puzzle.rules() == Rules())
            for (std::size_t row = 1; row <= form.step.stage->known; ++row)
                see(std::to_string((1U << row) - 1));
        for (const lesson::Task& task : form.step.tasks)
            read(task);
    }

private:
    void read(const lesson::Task& task) {
        see(toPlainText(task.prompt));
        for (const lesson::Option& option : task.options) {
            const std::string answer = toPlainText(option.answer);
            if (task.kind == lesson::Task::Kind::choice)
                see(answer);
            // A single digit or a peg is printed for many other reasons.
            else if (option.right && answer.size() > 1 && !answer.starts_with("Peg"))
                answers_.push_back(answer);
        }
    }

    void see(const std::string& printed) const {
        for (const std::string& answer : answers_)
            EXPECT_THAT(printed, testing::Not(testing::HasSubstr(answer)));
    }

    std::vector<std::string> answers_;
};

TEST(Handout, NoChapterPrintsAWrittenAnswerBeforeThePageIsTurned) {
    for (const lesson::Chapter& chapter : lesson::chapters()) {
        OpenQuestions open;
        for (const lesson::Step& step : chapter.steps) {
            SCOPED_TRACE(step.id);
            // Their volumes and pages are numbers too.
            if (step.id.find("/references") != std::string::npos)
                continue;
            if (const Form form = formOf(step); !form.omitted && !form.withAnswers)
                open.read(form);
        }
    }
}

} // namespace
} // namespace hanoi::paper
