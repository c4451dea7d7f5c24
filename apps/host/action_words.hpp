#pragma once

#include <vector>

#include "play/actions.hpp"
#include "words/actions.hpp"
#include "words/controls.hpp"

namespace hanoi {

const words::ActionWords& wordsFor(Action action);

/// What help lists: the commands that can be typed, and the keys that can be pressed.
std::vector<words::CommandRow> commandRows();
std::vector<words::Control> keyRows();

} // namespace hanoi
