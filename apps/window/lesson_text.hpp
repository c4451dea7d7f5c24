#pragma once

#include "lesson/chapter.hpp"
#include "window/parts.hpp"

namespace hanoi::window {

/// The lesson's own text, with formulas and links. It grows with the look's text zoom.
class ProseLabel : public QLabel {
public:
    ProseLabel(Look& look, TextStyle style, lesson::Prose text = {});

    /// An empty label hides. False if the text is as it was.
    bool set(lesson::Prose text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void restyle();

    Look& look_;
    TextStyle style_;
    lesson::Prose text_;
};

/// A row that begins with a round mark. `draw` is given the mark's circle.
QBoxLayout* markedRow(Look& look, QWidget* parent, QWidget* text,
                      std::function<scene::Scene(const scene::Rect&)> draw);

/// A step's title and paragraphs, under the name of its chapter.
class StepText : public QWidget {
public:
    StepText(Look& look, const lesson::Chapter& chapter, const lesson::Step& step);

    /// Lights the numbered item; zero for none.
    void light(std::size_t number);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* paragraph(const lesson::Paragraph& paragraph);
    [[nodiscard]] scene::Scene itemMark(const scene::Rect& circle, std::size_t number) const;

    Look& look_;
    std::size_t lit_ = 0;
};

} // namespace hanoi::window
