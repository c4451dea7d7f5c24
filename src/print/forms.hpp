#pragma once

#include "lesson/chapter.hpp"

/// What content/lesson/paper/forms.md changes in a step that is printed.
namespace hanoi::paper {

struct Form {
    lesson::Step step;
    bool pictured = true;
    bool omitted = false;
};

/// Their ids are those of the lesson's steps, each followed by its flags.
const std::vector<lesson::Step>& writtenForms();

Form formOf(const lesson::Step& step);

} // namespace hanoi::paper
