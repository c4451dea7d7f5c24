#pragma once

#include <string>
#include <string_view>

#include "scene/board/board.hpp"

namespace hanoi::scene {

/// One <svg> element: a whole file, or a part of an HTML page. `title` is for those who cannot see it.
/// Its ids begin with `name`, a plain word that must differ between the pictures of one page.
std::string toSvg(const Scene& scene, Size size, std::string_view title, std::string_view name = "hanoi");

/// A board at rest on its background, at a size that suits its pegs and discs.
std::string boardSvg(const Board& board, const Theme& theme, std::string_view name = "hanoi");

} // namespace hanoi::scene
