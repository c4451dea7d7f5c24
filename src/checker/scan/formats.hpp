#pragma once

#include <optional>
#include <string_view>

#include "core/problem.hpp"

namespace hanoi::checker {

/// Why a text that begins so cannot hold a list at all: it is binary, a document or endless brackets.
std::optional<Problem> refusalOf(std::string_view beginning);

/// The notation that a text without readable moves is in, if it is one that has a name.
std::optional<Problem> foreignNotationOf(std::string_view beginning);

} // namespace hanoi::checker
