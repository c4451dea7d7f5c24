#pragma once

#include <vector>

#include "app/actions.hpp"
#include "fullscreen/canvas.hpp"

/// The first and the last row of every picture.
namespace hanoi::fullscreen {

/// A key as the bottom row shows it.
struct Button {
    std::string keys;
    std::string_view label;
    Key key = Key::none; ///< what a click on it types
    bool enabled = true;
};

Button buttonFor(char key, std::string_view label, bool enabled = true);
Button buttonFor(Action action, bool enabled = true);

/// In a narrow terminal the status stays, and the subject and then the title give way.
void drawTitleBar(Canvas& canvas, std::string_view title, std::string_view subject = {},
                  std::string_view status = {});

/// In a narrow terminal the last two stay, and those before them give way.
void drawKeyBar(Canvas& canvas, std::vector<Button> buttons);

} // namespace hanoi::fullscreen
