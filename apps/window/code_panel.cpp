#include "window/code_panel.hpp"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>

#include "scene/figures/figure.hpp"
#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/painting.hpp"
#include "window/screen_reader.hpp"
#include "window/sheet.hpp"
#include "words/code.hpp"

namespace hanoi::window {

namespace {

QFont codeFont(double pixels) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(qRound(pixels));
    return font;
}

} // namespace

/// A line of the listing: its number, and then text with a button for each slot.
class CodeRow : public QWidget {
public:
    CodeRow(Look& look, std::size_t number) : look_(look), number_(number), row_(look.row(this, 0)) {
        row_->addWidget(gutter_);
        gutter_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        for (std::size_t index = 0; index < texts_.size(); ++index) {
            row_->addWidget(texts_.at(index) = new QLabel);
            texts_.at(index)->setTextFormat(Qt::RichText);
            if (index < slots_.size())
                row_->addWidget(slots_.at(index) = new Button(look));
        }
    }

    void display(const app::CodeLine& line, double size) {
        mark_ = line.mark;
        const auto coloured = [this](Role role, const QString& html) {
            return QStringLiteral("<span style='white-space: pre-wrap; color: %1'>%2</span>")
                .arg(look_.colour(role).name(), html);
        };
        std::array<QString, 4> htmls;
        std::size_t used = 0;
        for (const app::CodePart& part : line.parts) {
            const QString text = qt(part.text).toHtmlEscaped();
            if (part.slot)
                slots_.at(used++)->display(*part.slot);
            else
                htmls.at(used) +=
                    part.keyword ? coloured(&scene::Theme::accent, "<b>" + text + "</b>") : text;
        }
        const QFont font = codeFont(size);
        const int character = QFontMetrics(font).horizontalAdvance('0');
        const QString sign = qt(std::array{"", "▸", "×"}.at(static_cast<std::size_t>(mark_)));
        gutter_->setFont(font);
        gutter_->setText(coloured(&scene::Theme::softText, sign + QString::number(number_)));
        gutter_->setFixedWidth(3 * character);
        for (std::size_t index = 0; index < texts_.size(); ++index) {
            QLabel* label = texts_.at(index);
            label->setFont(font);
            label->setText(coloured(&scene::Theme::text, htmls.at(index)));
            label->setWordWrap(used == 0);
            label->setVisible(index <= used);
            row_->setStretchFactor(label, index == used ? 1 : 0);
        }
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            slots_.at(index)->setVisible(index < used);
            slots_.at(index)->setFixedWidth(look_.targetSize());
        }
        const int indent = 1 + static_cast<int>(line.indent) * (look_.narrow() ? 2 : 4);
        texts_.front()->setContentsMargins(indent * character, 0, 0, 0);
        texts_.front()->setAccessibleName(qt(words::code::spokenLine(number_, line.text())));
        setMinimumHeight(qRound(size * (look_.narrow() ? 1.25 : 1.55)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (mark_ == app::CodeLine::Mark::none)
            return;
        const scene::Theme& theme = look_.theme();
        const bool failed = mark_ == app::CodeLine::Mark::failed;
        QPainter painter(this);
        painter.fillRect(rect(), qt(failed ? blend(theme.card, theme.refusal, 0.15) : theme.accentTint));
        painter.fillRect(0, 0, look_.px(3), height(), qt(failed ? theme.refusal : theme.accent));
    }

private:
    Look& look_;
    std::size_t number_;
    QBoxLayout* row_;
    QLabel* gutter_ = new QLabel;
    std::array<QLabel*, 4> texts_{};
    std::array<Button*, 3> slots_{};
    app::CodeLine::Mark mark_ = app::CodeLine::Mark::none;
};

CodePanel::CodePanel(Look& look)
    : look_(look), stack_(new Canvas(look, [this](scene::Size size) { return drawStack(size); })),
      languages_{.widget = new QWidget, .checkable = true}, tally_(new Text(look, style::caption)),
      listing_(new Canvas(look,
                          [&look](scene::Size size) {
                              return scene::Scene{scene::Box{{0, 0, size.width, size.height},
                                                             10 * look.scale(),
                                                             {{look.theme().backgroundTop}}}};
                          })),
      listingArea_(scrolling(look, listing_)), pieces_{new QWidget},
      status_((new Text(look, style::control))->wrapped()),
      steps_{.widget = new QWidget, .firstGlyph = Glyph::stepBack}, outputRow_(outputRow()) {
    expose(stack_, QAccessible::Graphic, [this] {
        const app::StackView stack = view_.stack.value_or(app::StackView{});
        std::string said = stack.title;
        for (std::size_t index = 0; index < stack.frames.size(); ++index)
            said += ' ' + words::code::spokenFrame(index + 1, stack.columns, stack.frames[index]);
        return said;
    });
    look.column(listing_, 0, {0, 6, 0, 6});
    tally_->wrapped()->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (const Strip* strip : {&languages_, &pieces_, &steps_})
        look.row(strip->widget, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{stack_, languages_.widget, tally_, listingArea_,
                                                         pieces_.widget, status_, steps_.widget, outputRow_})
        part->setParent(this);
    look.watch(this, [this] { display(app::CodeView(view_)); });
}

QWidget* CodePanel::outputRow() {
    auto* whole = new QWidget;
    QBoxLayout* row = look_.row(whole, 6);
    row->addWidget(output_ = new QPlainTextEdit, 1);
    output_->setTabChangesFocus(true);
    output_->setMinimumSize(1, 1);
    look_.watch(output_, [this] {
        const auto colour = [this](Role role) { return look_.colour(role).name(); };
        output_->setStyleSheet(
            QStringLiteral("QPlainTextEdit { background: %1; color: %2; border: 1px solid %3; "
                           "border-radius: %5px; padding: 4px; }"
                           "QPlainTextEdit:focus { border-color: %4; }")
                .arg(colour(&scene::Theme::backgroundTop), colour(&scene::Theme::text),
                     colour(&scene::Theme::line), colour(&scene::Theme::accent))
                .arg(look_.px(10)));
        output_->setFont(codeFont(fontSize()));
    });
    auto* check = new Button(look_);
    check->setLabel(words::caption::checkAnswer);
    check->onClick([this] { send(this, app::Answer{output_->toPlainText().toStdString()}); });
    row->addWidget(check, 0, Qt::AlignBottom);
    return whole;
}

double CodePanel::fontSize() const {
    return look_.narrow() ? 12 : 16 * look_.scale() * (1 + look_.textZoom()) / 2;
}

void CodePanel::display(Strip& strip, const app::Buttons& shown) {
    auto* row = qobject_cast<QBoxLayout*>(strip.widget->layout());
    while (strip.buttons.size() < shown.size()) {
        const Glyph glyph = strip.buttons.empty() ? strip.firstGlyph : Glyph::none;
        Button* button = strip.buttons.emplace_back(new Button(look_, glyph));
        button->setCheckable(strip.checkable);
        row->addWidget(button, 1);
    }
    for (std::size_t index = 0; index < shown.size(); ++index) {
        strip.buttons[index]->display(shown[index]);
        strip.buttons[index]->setToolTip(qt(shown[index].detail));
    }
    strip.widget->setVisible(!shown.empty());
}

void CodePanel::display(const app::CodeView& view) {
    view_ = view;
    display(languages_, view.languages);
    display(pieces_, view.pieces);
    display(steps_, view.steps);
    while (rows_.size() < view.lines.size()) {
        auto* row = new CodeRow(look_, rows_.size() + 1);
        listing_->layout()->addWidget(rows_.emplace_back(row));
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index]->setVisible(index < view.lines.size());
        if (index < view.lines.size())
            rows_[index]->display(view.lines[index], fontSize());
    }
    tally_->set(view.tally);
    status_->set(view.status.whole());
    status_->setTextStyle(style::control.toned(view.status.tone));
    stack_->setVisible(view.stack.has_value());
    stack_->update();
    outputRow_->setVisible(view.output.has_value());
    output_->setAccessibleName(qt(view.output.value_or("")));
    output_->setPlaceholderText(qt(view.output.value_or("")));
    if (view.output)
        setFocusProxy(output_);
    else if (!view.steps.empty())
        setFocusProxy(view.pieces.empty() ? steps_.buttons.at(1) : pieces_.buttons.front());
}

QRect CodePanel::arrange(QRect room) {
    setGeometry(room);
    const int gap = look_.px(look_.narrow() ? 4 : 8);
    const int target = look_.targetSize();
    int top = height();
    const auto stackUp = [&](QWidget* part, int tall) {
        if (part->isHidden())
            return;
        part->setGeometry(0, top - tall, width(), tall);
        top -= tall + gap;
    };
    stackUp(outputRow_, height() / 5);
    stackUp(steps_.widget, target);
    stackUp(status_, std::max(status_->heightForWidth(width()), 2 * status_->fontMetrics().lineSpacing()));
    stackUp(pieces_.widget, target);
    listing_->layout()->invalidate();
    const int wanted =
        std::max(listing_->heightForWidth(width()), listing_->layout()->minimumSize().height());
    const int leastBoard = std::min(qRound(8 * fontSize()), height() / 4);
    stackUp(listingArea_, std::max(target, std::min(wanted, top - target - gap - leastBoard)));
    // A line that has just been added has no place to scroll to yet.
    QEvent relayout(QEvent::LayoutRequest);
    QCoreApplication::sendEvent(listingArea_, &relayout);
    listing_->layout()->activate();
    for (std::size_t index = 0; index < view_.lines.size(); ++index)
        if (view_.lines[index].mark != app::CodeLine::Mark::none)
            listingArea_->ensureWidgetVisible(rows_[index], 0, 0);
    top -= target;
    const int tabs =
        std::max(languages_.widget->minimumSizeHint().width(), std::min(look_.px(260), width() * 3 / 5));
    tally_->setVisible(tally_->heightForWidth(width() - tabs - gap) <= target);
    languages_.widget->setGeometry(0, top, tally_->isHidden() ? width() : tabs, target);
    tally_->setGeometry(tabs + gap, top, width() - tabs - gap, target);
    const int stack = view_.stack ? std::min(qRound(14 * fontSize()), width() * 9 / 20) : 0;
    stack_->setGeometry(width() - stack, 0, stack, top - gap);
    return {room.x(), room.y(), width() - stack - gap, top - gap};
}

scene::Scene CodePanel::drawStack(scene::Size size) const {
    if (!view_.stack)
        return {};
    const scene::Theme& theme = look_.theme();
    const auto& [title, columns, frames] = *view_.stack;
    const auto rows = static_cast<double>(std::max<std::size_t>(frames.size(), 4) + 2);
    const double pitch = std::min(1.7 * fontSize(), size.height / rows);
    const double letters = std::min(fontSize(), pitch * 0.8);
    const double cell = size.width / static_cast<double>(columns.size());
    scene::Scene shapes{scene::Label{title, {size.width / 2, pitch / 2}, letters * 0.9, theme.accent}};
    double y = pitch;
    const auto addRow = [&](const std::vector<std::string>& cells, double scale, Colour ink) {
        for (std::size_t index = 0; index < cells.size(); ++index)
            shapes.emplace_back(scene::Label{
                cells[index],
                {(static_cast<double>(index) + 0.5) * cell, y + pitch / 2},
                std::min(letters * scale, cell / std::max(1.0, scene::textWidth(cells[index], 1))),
                ink});
        y += pitch;
    };
    addRow(columns, 0.85, theme.softText);
    if (frames.empty())
        shapes.emplace_back(
            scene::Box{{1, y + 1, size.width - 2, pitch - 2}, pitch / 4, {}, {theme.line, 1}});
    for (const auto& frame : frames) {
        const bool newest = &frame == &frames.back();
        shapes.emplace_back(scene::Box{
            {0, y + 1, size.width, pitch - 2}, pitch / 4, {{newest ? theme.accent : theme.accentTint}}});
        addRow(frame, 1, newest ? theme.onAccent : theme.text);
    }
    return shapes;
}

} // namespace hanoi::window
