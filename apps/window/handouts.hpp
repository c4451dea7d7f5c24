#pragma once

#include "window/menu.hpp"

namespace hanoi::window {

/// Two submenus, with the answers and without: the whole lesson, the lecture, and each range that begins at
/// the chapter.
void addHandouts(Menu& menu, std::size_t chapter);

} // namespace hanoi::window
