#pragma once

#include "scene/shapes.hpp"

namespace hanoi::scene {

/// Three discs: the mark in the top bar, and the icon of the window and of the desktop's menu.
Scene drawLogo(Size size);

} // namespace hanoi::scene
