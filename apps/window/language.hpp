#pragma once

namespace hanoi::window {

/// Gives the widgets that are made from now on the fonts, and Qt's own captions, of the language in use.
void adoptLanguage();

} // namespace hanoi::window
