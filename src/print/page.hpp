#pragma once

#include <string>
#include <string_view>

#include "scene/board/board.hpp"

/// The parts that the handout and the worksheet share.
namespace hanoi::paper {

/// `inside` is HTML already. `style` names a class of content/print.css.
std::string element(std::string_view tag, std::string_view inside, std::string_view style = {});

/// One line of Markdown as HTML.
std::string marked(std::string_view markdown);

/// With no background, to save ink. `name` must differ between the pictures of a page.
std::string boardPicture(const scene::Board& board, scene::Size size, std::string_view name);

/// A whole file, which needs no other.
std::string page(std::string_view title, std::string_view body);

} // namespace hanoi::paper
