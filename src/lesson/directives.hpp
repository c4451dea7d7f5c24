#pragma once

#include "lesson/chapter.hpp"

namespace hanoi::lesson {

/// "Peg A": the answer {{peg A}}, for which the letter alone may be typed.
std::string pegAnswer(std::string_view letter);

/// Replaces each {{name numbers…}} by what the engine computes for it.
Result<std::string> withValues(std::string_view markdown);

/// Adds to the step what a fenced block of that name says.
Result<void> applyDirective(std::string_view name, std::string_view block, Step& step);

/// One line of Markdown.
Prose parseProse(std::string_view markdown);

} // namespace hanoi::lesson
