#pragma once

#include "app/view.hpp"
#include "lines/dialogue.hpp"

/// The lesson's function, in those steps whose view has one.
namespace hanoi {

/// For under the words that speak of its lines: the listing, with the board beside it if there is room.
void previewCode(Dialogue& dialogue, const app::LessonView& view);

/// The board beside the stack, and then the listing. Spoken, it is only what has changed since `before`.
void showCode(Dialogue& dialogue, const app::LessonView& view, const std::optional<Position>& before);

/// Empty where the lesson's usual prompt is right.
std::string_view askAboutCode(const app::LessonView& view);

/// None if the line is not about the code, and empty if it asks for what cannot be done now.
std::optional<std::vector<app::Command>> codeCommands(std::string_view typed, const app::LessonView& view);

/// A program's output, from its first line up to the word that ends it.
std::string readOutput(Dialogue& dialogue, std::string_view first);

} // namespace hanoi
