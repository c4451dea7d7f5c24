#include "window/inputs.hpp"

#include "window/convert.hpp"
#include "words/numbers.hpp"

namespace hanoi::window {

Stepper::Stepper(Look& look, std::string_view lessName, std::string_view moreName,
                 const std::function<void(const Setup&)>& choose)
    : Card(look, 10), label_(new Text(look, style::control)) {
    QBoxLayout* row = look.row(this, 0);
    const auto add = [&](Step& step, Glyph glyph, std::string_view name) {
        const auto take = [&step, choose] {
            // A copy, because choosing displays new steps.
            if (const std::optional<Setup> next = step.setup)
                choose(*next);
        };
        step.button = new Button(look, glyph, name, take, Button::Kind::bare);
        step.button->setAutoRepeat(true);
        row->addWidget(step.button);
    };
    add(less_, Glyph::minus, lessName);
    row->addWidget(label_->centred());
    add(more_, Glyph::plus, moreName);
    look.watch(this, [this] {
        label_->setMinimumWidth(
            label_->fontMetrics().horizontalAdvance(qt(words::discs(limits::playableDiscs))));
    });
}

void Stepper::display(std::string_view label, std::optional<Setup> less, std::optional<Setup> more) {
    label_->set(label);
    less_.setup = std::move(less);
    more_.setup = std::move(more);
    less_.button->setEnabled(less_.setup.has_value());
    more_.button->setEnabled(more_.setup.has_value());
}

Field::Field(Look& look, std::string_view name) {
    setAccessibleName(qt(name));
    setPlaceholderText(qt(name));
    setMaxLength(limits::typedLineBytes);
    look.watch(this, [this, &look] {
        using scene::Theme;
        const auto colour = [&look](Role role) { return look.colour(role).name(); };
        setStyleSheet(QStringLiteral("QLineEdit { background: %1; color: %2; border: 1px solid %3; "
                                     "border-radius: %6px; padding: 0 %7px; margin: 1px; "
                                     "selection-background-color: %4; selection-color: %5; }"
                                     "QLineEdit:focus { border: 2px solid %4; }")
                          .arg(colour(&Theme::backgroundTop), colour(&Theme::text), colour(&Theme::line),
                               colour(&Theme::accent), colour(&Theme::onAccent))
                          .arg(look.px(10))
                          .arg(look.px(7)));
        QPalette colours = palette();
        colours.setColor(QPalette::PlaceholderText, look.colour(&Theme::softText));
        setPalette(colours);
        setFont(look.font(15));
        setFixedHeight(look.targetSize());
    });
}

Tile::Tile(Look& look, Canvas::Drawing picture, scene::Size pictureSize, std::string_view title,
           std::string_view line, std::function<void()> action)
    : Button(look, {}, std::move(action)) {
    setAccessibleName(qt(title));
    setAccessibleDescription(qt(line));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* canvas = new Canvas(look, std::move(picture));
    QBoxLayout* column = look.column(this, 3, {10, 12, 10, 14});
    column->addWidget(canvas, 0, Qt::AlignHCenter);
    column->addWidget((new Text(look, style::strong, title))->centred());
    column->addWidget((new Text(look, style::caption, line))->centred()->wrapped());
    column->addStretch();
    for (QWidget* part : findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    look.watch(this, [&look, canvas, pictureSize] {
        canvas->setFixedSize(look.px(pictureSize.width), look.px(pictureSize.height));
    });
}

} // namespace hanoi::window
