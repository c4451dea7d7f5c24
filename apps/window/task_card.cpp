#include "window/task_card.hpp"

#include "host/action_words.hpp"
#include "window/convert.hpp"
#include "window/inputs.hpp"
#include "words/controls.hpp"
#include "words/lesson.hpp"
#include "words/watch.hpp"

namespace hanoi::window {

namespace {

using TaskKind = lesson::Task::Kind;

} // namespace

/// A button whose label may wrap and hold a formula.
class Choice : public Button {
public:
    Choice(Look& look, const lesson::Prose& answer, std::function<void()> action)
        : Button(look, {}, std::move(action)),
          label_(new ProseLabel(look, {16, QFont::DemiBold, &scene::Theme::text}, answer)) {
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

TaskCard::TaskCard(Look& look, Answers answers)
    : look_(look), answers_(std::move(answers)), heading_(new ProseLabel(look, style::heading)),
      prompt_(new ProseLabel(look, style::strong)),
      reply_(new ProseLabel(look, {16, QFont::Normal, &scene::Theme::text})), replyRow_(new QWidget),
      whole_(look.column(this, 8)) {
    markedRow(look, replyRow_, reply_, [this](const scene::Rect& circle) { return replyMark(circle); });
    whole_->addWidget(heading_);
    whole_->addWidget(prompt_);
    whole_->addWidget(replyRow_);
}

void TaskCard::display(const lesson::Course& course, const std::optional<lesson::StageView>& view) {
    const lesson::Exercise& exercise = course.exercise();
    const lesson::Task* task = exercise.asked();
    if (std::exchange(asked_, task) != task)
        ask(task, view);
    heading_->set({{words::taskHeading(exercise)}});
    // The last question stays, because its reply makes little sense alone.
    if (const auto& tasks = exercise.step().tasks; !tasks.empty())
        prompt_->set((task != nullptr ? *task : tasks.back()).prompt);
    for (const auto& [action, button] : actions_)
        button->setEnabled(view && view->game && isAvailable(action, *view->game));

    words::LessonReply reply = words::reply(exercise);
    if (reply.tone == words::Tone::success)
        lastRight_ = reply;
    else if (reply.text.empty())
        reply = course.atStart() && task != nullptr
                    ? words::replyOf(words::howToMove(words::Controls::pointer))
                    : lastRight_;
    tone_ = reply.tone;
    reply_->set(reply.text);
    replyRow_->setVisible(!reply.text.empty());
    const std::string_view verdict =
        tone_ == words::Tone::success ? words::caption::rightAnswer : words::caption::wrongAnswer;
    reply_->setAccessibleDescription(tone_ == words::Tone::plain ? QString() : qt(verdict));
    replyRow_->update();
    // Praise for one task stands above the next, so that it is not read as the next one's answer.
    const bool earlier = tone_ == words::Tone::success && exercise.task() != nullptr;
    whole_->removeWidget(replyRow_);
    whole_->insertWidget(earlier ? 0 : -1, replyRow_);
}

void TaskCard::ask(const lesson::Task* task, const std::optional<lesson::StageView>& view) {
    if (controls_ != nullptr) {
        controls_->hide();
        std::exchange(controls_, nullptr)->deleteLater();
    }
    field_ = nullptr;
    actions_.clear();
    choices_.clear();
    if (task == nullptr)
        return;
    controls_ = new QWidget;
    QBoxLayout& row = *look_.row(controls_, 6, {0, 4, 0, 2});
    switch (task->kind) {
    case TaskKind::choice: addChoices(row, *task); break;
    case TaskKind::number: addField(row, words::caption::yourAnswer); break;
    case TaskKind::date: addField(row, words::caption::dateExample); break;
    case TaskKind::split: addSplits(row, view ? view->splits.size() : 0); break;
    case TaskKind::solve: addActions(row); break;
    case TaskKind::watch:
        row.addWidget(new Button(look_, words::caption::playFilm, answers_.playFilm));
        break;
    }
    whole_->addWidget(controls_);
    // A small window makes do with the film's own button.
    look_.watch(controls_, [this, controls = controls_, film = task->kind == TaskKind::watch] {
        controls->setVisible(controls == controls_ && !(film && look_.narrow()));
    });
}

void TaskCard::addChoices(QBoxLayout& row, const lesson::Task& task) {
    for (std::size_t index = 0; index < task.options.size(); ++index) {
        choices_.push_back(
            new Choice(look_, task.options[index].answer, [this, index] { answers_.choose(index); }));
        row.addWidget(choices_.back(), 1);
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
        answers_.type(field->text().toStdString());
    };
    connect(field, &QLineEdit::returnPressed, this, check);
    row.addWidget(field, 1);
    row.addWidget(new Button(look_, words::caption::checkAnswer, check));
}

void TaskCard::addSplits(QBoxLayout& row, std::size_t count) {
    // Two halves, which stand one under the other where a single row would be too fine for a finger.
    const std::array halves{look_.row(nullptr, 6), look_.row(nullptr, 6)};
    for (std::size_t parked = 1; parked <= count; ++parked) {
        const std::string number = std::to_string(parked);
        choices_.push_back(new Choice(look_, {{number}}, [this, number] { answers_.type(number); }));
        halves.at(2 * (parked - 1) / count)->addWidget(choices_.back(), 1);
    }
    for (QBoxLayout* half : halves)
        row.addLayout(half, half->count());
}

void TaskCard::addActions(QBoxLayout& row) {
    for (const Action action : {Action::hint, Action::undo, Action::restart}) {
        auto* button =
            new Button(look_, wordsFor(action).label, [this, action] { answers_.perform(action); });
        button->setKeyHint(bindingOf(action).key);
        row.addWidget(button);
        actions_[action] = button;
    }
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
