#include "window/inputs.hpp"

#include <QGridLayout>

#include "window/convert.hpp"
#include "words/numbers.hpp"

namespace hanoi::window {

Stepper::Stepper(Look& look)
    : Card(look, 10), less_(new Button(look, Glyph::minus, Button::Kind::bare)),
      label_(new Text(look, style::control)), more_(new Button(look, Glyph::plus, Button::Kind::bare)) {
    less_->setAutoRepeat(true);
    more_->setAutoRepeat(true);
    QBoxLayout* row = look.row(this, 0);
    row->addWidget(less_);
    row->addWidget(label_->centred());
    row->addWidget(more_);
    look.watch(this, [this] {
        label_->setMinimumWidth(
            label_->fontMetrics().horizontalAdvance(qt(words::discs(limits::playableDiscs))));
    });
}

void Stepper::display(const app::Stepper& shown) {
    less_->display(shown.less);
    label_->set(shown.label);
    more_->display(shown.more);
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

Tile::Tile(Look& look, Canvas::Drawing picture, QSize pictureSize, const app::Button& shown)
    : Button(look, Glyph::custom) {
    display(shown);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* column = look.column(this, 3, {10, 12, 10, 14});
    column->addWidget(fixedPicture(look, std::move(picture), pictureSize), 0, Qt::AlignHCenter);
    column->addWidget((new Text(look, style::strong, shown.label))->centred());
    column->addWidget((new Text(look, style::caption, shown.detail))->centred()->wrapped());
    column->addStretch();
    for (QWidget* part : findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
}

QLayout* tileGrid(Look& look, const std::vector<Tile*>& tiles, const std::function<int()>& across) {
    auto* grid = new QGridLayout;
    look.watch(grid, [&look, grid, tiles, across] {
        grid->setSpacing(look.px(8));
        for (int place = 0; Tile * tile : tiles) {
            grid->removeWidget(tile);
            grid->addWidget(tile, place / across(), place % across());
            ++place;
        }
    });
    return grid;
}

} // namespace hanoi::window
