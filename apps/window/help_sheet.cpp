#include "window/help_sheet.hpp"

#include "window/button.hpp"
#include "window/convert.hpp"
#include "window/parts.hpp"
#include "words/controls.hpp"
#include "words/narrator.hpp"

namespace hanoi::window {

namespace {

QWidget* numberBadge(Look& look, std::size_t number) {
    const auto draw = [&look, number](scene::Size size) {
        const scene::Rect circle{0, 0, size.width, size.height};
        return scene::Scene{
            scene::Box{circle, size.width / 2, {{look.theme().accent}}},
            scene::Label{std::to_string(number), circle.centre(), size.width * 0.54, look.theme().onAccent}};
    };
    return fixedPicture(look, draw, {26, 26});
}

void addRow(Look& look, Sheet& sheet, QWidget* lead, Text* text) {
    QBoxLayout* row = look.row(nullptr, 14);
    row->addWidget(lead);
    row->addWidget(text->wrapped(), 1);
    sheet.body()->addLayout(row);
}

} // namespace

Sheet* openHelpSheet(Look& look, QWidget* window, const app::HelpView& view) {
    auto* sheet = new Sheet(look, window, words::caption::howToPlay);
    std::size_t number = 0;
    for (const std::string& sentence : view.rules)
        addRow(look, *sheet, numberBadge(look, ++number), new Text(look, style::body, sentence));

    sheet->body()->addSpacing(look.px(10));
    sheet->body()->addWidget(new Text(look, style::heading, words::caption::controls));
    for (const auto& [input, effect] : words::pointerControls(view.setup.puzzle().rules())) {
        Text* lead = (new Text(look, style::control, input))->wrapped();
        look.watch(lead, [&look, lead] { lead->setFixedWidth(look.px(120)); });
        auto* text = new Text(look, style::soft, effect);
        text->setAccessibleName(qt(words::spoken::say(words::Message{input, effect})));
        addRow(look, *sheet, lead, text);
    }

    auto* close = new Button(look, view.close);
    sheet->buttons()->addWidget(close);
    sheet->open(close);
    return sheet;
}

} // namespace hanoi::window
