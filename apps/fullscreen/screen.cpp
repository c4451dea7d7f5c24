#include "fullscreen/screen.hpp"

#include "app/actions.hpp"
#include "words/board.hpp"

namespace hanoi::fullscreen {

namespace {

Canvas tooSmall(const Display& display) {
    Canvas canvas(display);
    const auto rows = canvas.wrap(words::tooSmall(Screen::narrowest, Screen::lowest), display.width);
    int y = std::max(0, display.height - static_cast<int>(rows.size())) / 2;
    for (const std::string& row : rows)
        canvas.centre({display.width / 2, y++}, row, look::strong);
    return canvas;
}

} // namespace

Input Screen::present(const Canvas& canvas, std::optional<Duration> most) {
    if (left_)
        return {};
    const bool fits = canvas.display().width >= narrowest && canvas.display().height >= lowest;
    if (fits)
        show(canvas);
    else
        show(tooSmall(canvas.display()));

    Input input = read(most);
    if (input.kind == Input::Kind::suspend) {
        if (onSuspend)
            onSuspend(true);
        suspend();
        if (onSuspend)
            onSuspend(false);
        return {};
    }
    left_ =
        input.kind == Input::Kind::leave || (!fits && shortcutOf(input.key) == bindingOf(Action::quit).key);
    if (left_ || !fits)
        return {};
    if (const auto key = canvas.keyAt(input.place); key && input.kind == Input::Kind::press)
        return {Input::Kind::key, *key};
    return input;
}

} // namespace hanoi::fullscreen
