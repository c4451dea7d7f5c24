#pragma once

#include <QMenu>

#include "app/view.hpp"
#include "window/look.hpp"

namespace hanoi::window {

/// A popup menu of the application's buttons. It deletes itself when it closes.
class Menu : public QMenu {
public:
    Menu(Look& look, QWidget* anchor);

    /// The keys are only shown: the window handles them.
    void add(const app::Button& button, const QKeySequence& keys = {});

    /// The chosen ones are ticked.
    void addChoices(const app::Buttons& buttons, bool withDetails = false);

    /// An item that opens a menu of these choices.
    void addMenuOf(std::string_view title, const app::Buttons& choices);

    /// At the right edge of the anchor, without blocking.
    void open();

private:
    Look& look_;
};

} // namespace hanoi::window
