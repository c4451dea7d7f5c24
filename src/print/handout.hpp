#pragma once

#include <string>

#include "lesson/route.hpp"

namespace hanoi::paper {

/// The steps as one HTML file: their boards become figures, and their tasks questions. A question has the
/// same number in every range of chapters. With `key`, the answers follow on pages of their own.
std::string handout(const lesson::Route& route, bool key);

} // namespace hanoi::paper
