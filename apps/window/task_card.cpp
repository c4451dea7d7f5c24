#include "window/task_card.hpp"

#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/inputs.hpp"
#include "words/lesson.hpp"

namespace hanoi::window {

/// A button whose label may wrap and hold a formula.
class Choice : public Button {
public:
    Choice(Look& look, const app::Choice& choice)
        : Button(look, {choice.command}),
          label_(new ProseLabel(look, {16, QFont::DemiBold, &scene::Theme::text}, choice.answer)) {
        label_->setAlignment(Qt::AlignCenter);
        label_->setAttribute(Qt::WA_TransparentForMouseEvents);
        look.row(this, 0, {6, 6, 6, 6})->addWidget(label_);
        setAccessibleName(label_->accessibleName());
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        look.watch(this, [this, &look] { setMinimumHeight(look.targetSize()); });
    }

    [[nodiscard]] bool fits(int width, bool wrapped) const {
        const int room = width - 2 * layout()->contentsMargins().left();
        const int longestWord = label_->minimumSizeHint().width();
        return longestWord <= room &&
               (wrapped || label_->heightForWidth(room) == label_->heightForWidth(QWIDGETSIZE_MAX));
    }

private:
    ProseLabel* label_;
};

TaskCard::TaskCard(Look& look)
    : look_(look), heading_(new ProseLabel(look, style::heading)),
      prompt_(new ProseLabel(look, style::strong)),
      reply_(new ProseLabel(look, {16, QFont::Normal, &scene::Theme::text})), replyRow_(new QWidget),
      whole_(look.column(this, 8)) {
    markedRow(look, replyRow_, reply_, [this](const scene::Rect& circle) { return replyMark(circle); });
    whole_->addWidget(heading_);
    whole_->addWidget(prompt_);
    whole_->addWidget(replyRow_);
}

bool TaskCard::display(const app::TaskView& view) {
    bool changed = std::exchange(asked_, view.asked) != view.asked;
    if (changed)
        ask(view);
    else if (buttons_ != nullptr)
        buttons_->display(view.buttons);
    changed |= heading_->set({{view.heading}});
    changed |= prompt_->set(view.prompt);
    changed |= reply_->set(view.reply.text);
    replyRow_->setVisible(!view.reply.text.empty());
    if (!changed)
        return false;
    tone_ = view.reply.tone;
    const std::string_view verdict =
        tone_ == words::Tone::success ? words::caption::rightAnswer : words::caption::wrongAnswer;
    reply_->setAccessibleDescription(tone_ == words::Tone::plain ? QString() : qt(verdict));
    replyRow_->update();
    whole_->removeWidget(replyRow_);
    whole_->insertWidget(view.replyComesFirst ? 0 : -1, replyRow_);
    return true;
}

void TaskCard::ask(const app::TaskView& view) {
    if (controls_ != nullptr) {
        controls_->hide();
        std::exchange(controls_, nullptr)->deleteLater();
    }
    field_ = nullptr;
    buttons_ = nullptr;
    choices_.clear();
    if (view.asked == nullptr)
        return;
    controls_ = new QWidget;
    QBoxLayout& row = *look_.row(controls_, 6, {0, 4, 0, 2});
    if (view.example) {
        addField(row, *view.example);
    } else if (view.choices.empty()) {
        buttons_ = new ButtonRow(look_, 6);
        buttons_->display(view.buttons);
        row.addWidget(buttons_);
    } else {
        addChoices(row, view);
    }
    whole_->addWidget(controls_);
    // A small window makes do with the film's own button.
    look_.watch(controls_,
                [this, controls = controls_, film = view.asked->kind == lesson::Task::Kind::watch] {
                    controls->setVisible(controls == controls_ && !(film && look_.narrow()));
                });
}

void TaskCard::addChoices(QBoxLayout& row, const app::TaskView& view) {
    // Splits go in two halves, which stack where a single row would be too fine for a finger.
    const std::size_t count = view.choices.size();
    const std::size_t together = view.asked->kind == lesson::Task::Kind::split ? (count + 1) / 2 : 1;
    for (std::size_t first = 0; first < count; first += together) {
        QBoxLayout* group = look_.row(nullptr, 6);
        for (std::size_t index = first; index < std::min(count, first + together); ++index)
            group->addWidget(choices_.emplace_back(new Choice(look_, view.choices[index])), 1);
        row.addLayout(group, group->count());
    }
}

void TaskCard::fitTo(int width) {
    if (choices_.empty())
        return;
    auto* row = qobject_cast<QBoxLayout*>(controls_->layout());
    const int each = (width + row->spacing()) / static_cast<int>(choices_.size()) - row->spacing();
    const bool cramped = look_.narrow() || look_.textZoom() > 1;
    const bool abreast =
        each >= Look::smallestTarget &&
        std::ranges::all_of(choices_, [&](const Choice* choice) { return choice->fits(each, cramped); });
    row->setDirection(abreast ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    controls_->updateGeometry();
}

void TaskCard::addField(QBoxLayout& row, std::string_view example) {
    QLineEdit* field = field_ = new Field(look_, words::caption::yourAnswer);
    field->setPlaceholderText(qt(example));
    look_.watch(field, [this, field] { field->setFont(look_.font(17 * look_.textZoom())); });
    const auto check = [this, field] {
        field->selectAll();
        send(this, app::Answer{field->text().toStdString()});
    };
    connect(field, &QLineEdit::returnPressed, this, check);
    row.addWidget(field, 1);
    auto* button = new Button(look_);
    button->setLabel(words::caption::checkAnswer);
    row.addWidget(button->onClick(check));
}

/// A tick, a cross or an arrow, so that the verdict does not rest on colour.
scene::Scene TaskCard::replyMark(const scene::Rect& circle) const {
    const scene::Theme& theme = look_.theme();
    const double unit = circle.width / 24;
    scene::Scene shapes{
        scene::Box{circle, 12 * unit, {{tone_ == words::Tone::warning ? theme.refusal : theme.accent}}}};
    const auto stroke = [&](std::vector<scene::Point> points) {
        for (scene::Point& point : points)
            point = {point.x * unit, point.y * unit};
        shapes.emplace_back(scene::Path{std::move(points), {theme.onAccent, 2.4 * unit}});
    };
    switch (tone_) {
    case words::Tone::success: stroke({{7, 12.5}, {10.5, 16}, {17, 8.5}}); break;
    case words::Tone::plain: stroke({{10, 7}, {15, 12}, {10, 17}}); break;
    case words::Tone::warning:
        stroke({{8, 8}, {16, 16}});
        stroke({{16, 8}, {8, 16}});
        break;
    }
    return shapes;
}

} // namespace hanoi::window
