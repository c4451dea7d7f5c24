#pragma once

#include "bridge/json.hpp"
#include "scene/shapes.hpp"
#include "scene/theme.hpp"

namespace hanoi::web {

Json jsonOf(const scene::Scene& scene);
/// By the names of the style sheet's variables.
Json jsonOf(const scene::Theme& theme);

} // namespace hanoi::web
