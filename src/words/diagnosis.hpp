#pragma once

#include "checker/judge/diagnosis.hpp"

namespace hanoi::words {

/// What went wrong, and what to change.
std::string explain(const Diagnosis& diagnosis);

} // namespace hanoi::words
