#pragma once

#include "window/button.hpp"
#include "window/parts.hpp"

class QPlainTextEdit;
class QScrollArea;

namespace hanoi::window {

class CodeRow;

/// The lesson's function with its stack and the buttons that run it. It leaves a corner for the board.
class CodePanel : public QWidget {
public:
    explicit CodePanel(Look& look);

    void display(const app::CodeView& view);

    /// Lays itself out in that room of its parent, and gives what is left for the board.
    QRect arrange(QRect room);

private:
    /// Buttons that share a row, however narrow.
    struct Strip {
        QWidget* widget = nullptr;
        bool checkable = false;
        Glyph firstGlyph = Glyph::none;
        std::vector<Button*> buttons;
    };

    void display(Strip& strip, const app::Buttons& shown);
    [[nodiscard]] double fontSize() const;
    [[nodiscard]] scene::Scene drawStack(scene::Size size) const;
    [[nodiscard]] QWidget* outputRow();

    Look& look_;
    app::CodeView view_;
    Canvas* stack_;
    Strip languages_;
    Text* tally_;
    QWidget* listing_;
    QScrollArea* listingArea_;
    std::vector<CodeRow*> rows_;
    Strip pieces_;
    Text* status_;
    Strip steps_;
    QPlainTextEdit* output_ = nullptr;
    QWidget* outputRow_;
};

} // namespace hanoi::window
