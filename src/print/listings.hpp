#pragma once

#include <string>

#include "lesson/chapter.hpp"

/// The lesson's function on paper. The step must have one.
namespace hanoi::paper {

/// In all three languages, with what a faulty one prints.
std::string listings(const lesson::Step& step);

/// The same for any function.
std::string listings(const lesson::code::Function& function);

/// What is asked in place of running the function, and its answer.
std::string questionOnCode(const lesson::Step& step);
std::string answerOnCode(const lesson::Step& step);

} // namespace hanoi::paper
