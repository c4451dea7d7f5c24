#include "window/message_card.hpp"

namespace hanoi::window {

MessageCard::MessageCard(Look& look)
    : Card(look), look_(look), headline_(new Text(look, style::strong)), detail_(new Text(look, style::soft)),
      controls_(look.rowOrColumn(nullptr, 7)), beside_(look.row(nullptr, 7)) {
    auto* bar = new Canvas(look, [this, &look](scene::Size size) {
        const Colour colour = look.theme().*style::heading.toned(tone_).colour;
        return scene::Scene{scene::Box{{0, 0, size.width, size.height}, size.width / 2, {{colour}}}};
    });
    QBoxLayout* lines = look.column(nullptr, 0);
    lines->addStretch();
    lines->addWidget(headline_->wrapped());
    lines->addWidget(detail_->wrapped());
    lines->addStretch();
    QBoxLayout* speech = look.row(nullptr, 16);
    speech->addWidget(bar);
    speech->addLayout(lines, 1);
    QBoxLayout* top = look.rowOrColumn(nullptr, 16);
    top->addLayout(speech, 1);
    top->addLayout(beside_);

    QBoxLayout* whole = look.row(this, 10);
    whole->addLayout(top, 1);
    whole->addLayout(controls_);
    look.watch(this, [this, &look, whole, lines, bar] {
        arrange();
        whole->setContentsMargins((look.narrow() ? QMargins(16, 12, 16, 12) : QMargins(20, 16, 20, 16)) *
                                  look.scale());
        lines->setSpacing(look.px(look.narrow() ? 1 : 4));
        // Room for a longer message, so that the board keeps its size as messages change.
        bar->setFixedWidth(look.px(4));
        bar->setMinimumHeight(look.px(look.narrow() ? 48 : 68));
    });
}

void MessageCard::setStacked(bool stacked) {
    stacked_ = stacked;
    arrange();
}

void MessageCard::arrange() {
    static_cast<QBoxLayout*>(layout())->setDirection(stacked_ || look_.narrow() ? QBoxLayout::TopToBottom
                                                                                : QBoxLayout::LeftToRight);
}

void MessageCard::display(const words::Message& message) {
    headline_->setTextStyle(style::strong.toned(message.tone));
    headline_->set(message.headline);
    detail_->set(message.detail);
    detail_->setVisible(!message.detail.empty());
    if (std::exchange(tone_, message.tone) != message.tone)
        update();
}

} // namespace hanoi::window
