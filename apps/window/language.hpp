#pragma once

namespace hanoi::window {

/// Finds the fonts, which the first text would otherwise wait for. Any thread may call it.
void loadFonts();

/// Gives the widgets that are made from now on the fonts, and Qt's own captions, of the language in use.
void adoptLanguage();

} // namespace hanoi::window
