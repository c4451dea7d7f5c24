#pragma once

#include <string>
#include <string_view>

namespace hanoi::lesson {

/// The chapter with each heading, paragraph, question, answer and reply in the language in use. Its ids,
/// boards and right answers stay. scripts/extract_words.py cuts out the same passages.
std::string inLanguage(std::string_view markdown);

} // namespace hanoi::lesson
