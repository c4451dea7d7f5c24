#include "lesson/marking.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "lesson/formula.hpp"

namespace hanoi::lesson {

namespace {

using feedback::Unmarked;

Formula formulaOf(const Option& option) {
    return readFormula(toPlainText(option.answer)).value_or(Formula{});
}

Formula rightFormula(const Task& task) {
    return formulaOf(*std::ranges::find_if(task.options, &Option::right));
}

std::optional<Unmarked> checkLetters(const Formula& given, const Formula& wanted) {
    for (const auto& [typed, expected] :
         {std::pair{given.sequence, wanted.sequence}, {given.variable, wanted.variable}})
        if (typed != 0 && typed != expected)
            return expected == 0 ? Unmarked{Unmarked::Why::restated, typed}
                                 : Unmarked{Unmarked::Why::otherLetter, expected};
    return std::nullopt;
}

} // namespace

Mark mark(const Task& task, std::string_view typed) {
    if (typed.size() > limits::formulaBytes)
        return Unmarked{Unmarked::Why::tooLong};
    const auto given = readFormula(typed);
    if (!given)
        return feedback::NotUnderstood{task.kind};
    const Formula wanted = rightFormula(task);
    if (const auto strange = checkLetters(*given, wanted))
        return *strange;
    if (!given->value.comparable())
        return Unmarked{Unmarked::Why::incomparable};
    if (given->value == wanted.value && !task.unfinished.empty() &&
        (given->summands > wanted.summands || given->bracketedSums > wanted.bracketedSums))
        return feedback::Reply{task.unfinished};
    for (const Option& option : task.options)
        if (formulaOf(option).value == given->value)
            return feedback::Reply{option.reply, option.right};
    if (task.kind == Task::Kind::formula)
        return feedback::Reply{task.other};
    if (const auto count = given->value.count())
        return feedback::Reply{count < wanted.value.count() ? task.low : task.high};
    return feedback::NotUnderstood{task.kind};
}

std::string sampleFormula(const Task& task) {
    const Formula wanted = rightFormula(task);
    if (wanted.sequence != 0)
        return {'5', wanted.sequence, '(', wanted.variable, '-', '4', ')'};
    return {'5', '^', '(', wanted.variable, '+', '2', ')'};
}

} // namespace hanoi::lesson
