#pragma once

#include "window/button.hpp"
#include "window/lesson_text.hpp"

class QLineEdit;

namespace hanoi::window {

class Choice;

/// A step's open task, the controls that answer it, and the reply.
class TaskCard : public QWidget {
public:
    explicit TaskCard(Look& look);

    /// True if it may need another height.
    bool display(const app::TaskView& view);

    /// Sets the choices side by side if they fit that width, and else one under another.
    void fitTo(int width);

    /// The box to type the answer in, or null.
    [[nodiscard]] QLineEdit* field() const { return field_; }

private:
    void ask(const app::TaskView& view);
    void addChoices(QBoxLayout& row, const app::TaskView& view);
    void addField(QBoxLayout& row, std::string_view example);
    [[nodiscard]] scene::Scene replyMark(const scene::Rect& circle) const;

    Look& look_;
    ProseLabel* heading_;
    ProseLabel* prompt_;
    ProseLabel* reply_;
    QWidget* replyRow_;
    QBoxLayout* whole_;
    QWidget* controls_ = nullptr;
    QLineEdit* field_ = nullptr;
    std::vector<Choice*> choices_;
    ButtonRow* buttons_ = nullptr;
    const lesson::Task* asked_ = nullptr;
    words::Tone tone_ = words::Tone::plain;
};

} // namespace hanoi::window
