#pragma once

#include <variant>

#include "lesson/chapter.hpp"

namespace hanoi::lesson {

namespace feedback {

struct Reply {
    Prose text;
    bool right = false;
};

/// The answer was not of the task's kind.
struct NotUnderstood {
    Task::Kind wanted;
};

/// A formula that is neither right nor wrong.
struct Unmarked {
    enum class Why : std::uint8_t { tooLong, incomparable, restated, otherLetter };

    Why why;
    char letter = 0; ///< that is to go if it is restated, and else to be used
};

} // namespace feedback

using Mark = std::variant<feedback::Reply, feedback::NotUnderstood, feedback::Unmarked>;

/// For a number or a formula. Whatever is equal to one of the task's answers gets that answer's reply.
Mark mark(const Task& task, std::string_view typed);

/// How to type a formula like the task's answer, with its letters: "5^(k+2)" or "5H(n-4)".
std::string sampleFormula(const Task& task);

} // namespace hanoi::lesson
