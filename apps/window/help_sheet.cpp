#include "window/help_sheet.hpp"

#include "window/button.hpp"
#include "window/convert.hpp"
#include "window/parts.hpp"
#include "window/sheet.hpp"
#include "words/controls.hpp"
#include "words/narrator.hpp"

namespace hanoi::window {

namespace {

QWidget* numberBadge(Look& look, std::size_t number) {
    auto* badge = new Canvas(look, [&look, number](scene::Size size) {
        const scene::Rect circle{0, 0, size.width, size.height};
        return scene::Scene{
            scene::Box{circle, size.width / 2, {{look.theme().accent}}},
            scene::Label{std::to_string(number), circle.centre(), size.width * 0.54, look.theme().onAccent}};
    });
    look.watch(badge, [&look, badge] { badge->setFixedSize(look.px(26), look.px(26)); });
    return badge;
}

void addRow(Look& look, Sheet& sheet, QWidget* lead, Text* text) {
    QBoxLayout* row = look.row(nullptr, 14);
    row->addWidget(lead);
    row->addWidget(text->wrapped(), 1);
    sheet.body()->addLayout(row);
}

} // namespace

void showHowToPlay(Look& look, QWidget* window, const Setup& setup) {
    auto* sheet = new Sheet(look, window, words::caption::howToPlay);
    std::size_t number = 0;
    for (const std::string& sentence : words::howToPlay(setup))
        addRow(look, *sheet, numberBadge(look, ++number), new Text(look, style::body, sentence));

    sheet->body()->addSpacing(look.px(10));
    sheet->body()->addWidget(new Text(look, style::heading, words::caption::controls));
    for (const auto& [input, effect] : words::pointerControls(setup.puzzle().rules())) {
        auto* lead = new Text(look, style::control, input);
        look.watch(lead, [&look, lead] { lead->setFixedWidth(look.px(120)); });
        auto* text = new Text(look, style::soft, effect);
        text->setAccessibleName(qt(words::spoken::say(words::Message{input, effect})));
        addRow(look, *sheet, lead, text);
    }

    auto* close =
        new Button(look, words::caption::gotIt, [sheet] { sheet->dismiss(); }, Button::Kind::primary);
    sheet->footer()->addWidget(close);
    sheet->open(close);
}

} // namespace hanoi::window
