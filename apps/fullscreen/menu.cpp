#include "fullscreen/menu.hpp"

#include <algorithm>

#include "app/actions.hpp"
#include "words/actions.hpp"
#include "words/controls.hpp"

namespace hanoi::fullscreen {

namespace {

/// Each item is a button for its key.
Canvas drawMenu(const Display& display, const Menu& menu) {
    Canvas canvas(display);
    int labels = 0;
    int purposes = 0;
    for (const Menu::Item& item : menu.items) {
        labels = std::max(labels, canvas.widthOf(item.label));
        purposes = std::max(purposes, canvas.widthOf(item.purpose));
    }
    constexpr int spaces = 10;
    purposes = labels + purposes + spaces <= display.width ? purposes : 0;
    const int width = labels + purposes + spaces;
    const int left = (display.width - width) / 2;
    const int count = static_cast<int>(menu.items.size());
    const int room = std::max(1, display.height - (menu.footnote.empty() ? 2 : 4));
    const int pitch = 2 * count < room ? 2 : 1;
    const int first = std::max(0, static_cast<int>(menu.current) + 1 - room);
    int y = 1 + std::max(0, room - (count - 1) * pitch - 1) / 2;
    for (int index = first; index < std::min(count, first + room); ++index, y += pitch) {
        const auto& [key, label, purpose] = menu.items[static_cast<std::size_t>(index)];
        const bool current = std::cmp_equal(index, menu.current);
        const Area row{left, y, width, 1};
        canvas.fill(row, current ? look::chosen : look::page);
        canvas.bind(row, keyOf(key));
        canvas.write({left + 2, y}, std::string{key}, current ? look::chosen : look::accent);
        canvas.write({left + 5, y}, label, current ? look::chosen : look::strong);
        if (purposes > 0)
            canvas.write({left + labels + 8, y}, purpose, current ? look::chosen : look::soft);
    }
    canvas.centre({display.width / 2, std::min(y + 1, display.height - 2)}, menu.footnote, look::accent);

    std::vector<Button> buttons{{words::key::upOrDown, words::caption::choose, Key::down}};
    buttons.insert(buttons.begin(), menu.buttons.begin(), menu.buttons.end());
    buttons.insert(buttons.end(), {{words::key::enter, words::caption::goOn, Key::enter},
                                   {words::key::escape, words::caption::close, Key::escape}});
    drawTitleBar(canvas, menu.title);
    drawKeyBar(canvas, std::move(buttons));
    return canvas;
}

} // namespace

std::optional<std::size_t> Menu::choose(Screen& screen, const std::function<void(Key)>& adjust) {
    for (Key key = Key::none; !screen.left();) {
        if (adjust)
            adjust(key);
        key = screen.present(drawMenu(screen.display(), *this)).key;
        if (const auto named = std::ranges::find(items, shortcutOf(key), &Item::key); named != items.end())
            return static_cast<std::size_t>(named - items.begin());
        if (key == Key::enter || key == Key::space)
            return current;
        if (key == Key::escape || shortcutOf(key) == bindingOf(Action::quit).key)
            break;
        if (key == Key::up || key == Key::down)
            current = (current + (key == Key::down ? 1 : items.size() - 1)) % items.size();
    }
    return std::nullopt;
}

} // namespace hanoi::fullscreen
