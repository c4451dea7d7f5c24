#include "fullscreen/bars.hpp"

namespace hanoi::fullscreen {

Button buttonFor(char key, std::string_view label, bool enabled) {
    return {std::string{key}, label, keyOf(key), enabled};
}

Button buttonFor(Action action, bool enabled) {
    return buttonFor(bindingOf(action).key, bindingOf(action).text.brief, enabled);
}

void drawTitleBar(Canvas& canvas, std::string_view title, std::string_view subject, std::string_view status) {
    const int width = canvas.display().width;
    const auto marked = [](Look look) {
        look.marked = true;
        return look;
    };
    canvas.fill({0, 0, width, 1}, marked(look::bar));
    const int end = std::max(1, width - 1 - canvas.widthOf(status));
    canvas.write({end, 0}, status, marked(look::plain));
    int x = 1;
    if (x + canvas.widthOf(title) < end)
        x = canvas.write({x, 0}, title, marked(look::accent)) + 3;
    if (x + canvas.widthOf(subject) + 1 < end)
        canvas.write({x, 0}, subject, marked(look::soft));
}

void drawKeyBar(Canvas& canvas, std::vector<Button> buttons) {
    constexpr int gap = 2;
    const int y = canvas.display().height - 1;
    const auto needed = [&] {
        int columns = 0;
        for (const Button& button : buttons)
            columns += canvas.widthOf(button.keys) + 1 + canvas.widthOf(button.label) + gap;
        return columns;
    };
    while (buttons.size() > 2 && needed() > canvas.display().width)
        buttons.erase(buttons.end() - 3);

    canvas.fill({0, y, canvas.display().width, 1}, look::bar);
    const Look disabled{blend(theme.softText, theme.card, 0.4)};
    int x = 1;
    for (const auto& [keys, label, key, enabled] : buttons) {
        const int start = x;
        x = canvas.write({x, y}, keys, enabled ? look::accent : disabled);
        x = canvas.write({x + 1, y}, label, enabled ? look::plain : disabled) + gap;
        canvas.bind({start - 1, y, x - start, 1}, key);
    }
}

} // namespace hanoi::fullscreen
