#include "fullscreen/text_page.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "app/actions.hpp"
#include "core/limits.hpp"
#include "words/actions.hpp"
#include "words/controls.hpp"

namespace hanoi::fullscreen {

namespace {

constexpr int margin = 1; // of text, while pictures may need all of 80 columns
constexpr int farDown = std::numeric_limits<int>::max() / 2;

/// Its line ends become spaces, so that a paste enters nothing.
void pasteInto(std::string& typed, std::string_view pasted) {
    std::string line(pasted.substr(0, limits::typedLineBytes));
    line.erase(line.find_last_not_of("\r\n") + 1);
    std::ranges::replace_if(
        line, [](char byte) { return byte == '\r' || byte == '\n' || byte == '\t'; }, ' ');
    line = text::printable(line);
    for (const std::string_view character : text::characters(line))
        if (typed.size() < limits::typedLineBytes)
            typed += character;
}

std::deque<std::string> linesOfPaste(std::string pasted) {
    pasted = text::replaceAll(std::move(pasted), "\r\n", "\n");
    std::ranges::replace(pasted, '\r', '\n');
    const auto parts = text::split(text::trim(pasted), '\n');
    std::deque<std::string> lines(parts.begin(), parts.end());
    lines.emplace_back(endOfPaste);
    return lines;
}

void edit(std::string& typed, Key key) {
    if (key == Key::clearLine)
        typed.clear();
    else if (key == Key::backspace && !typed.empty())
        typed.resize(typed.size() - text::characters(typed).back().size());
    else if (const auto byte = byteOf(key); byte && typed.size() < limits::typedLineBytes)
        typed += *byte;
}

} // namespace

Abilities TextPage::abilities() const {
    const Display display = screen_.display();
    return {.colours = display.depth == Depth::none ? Colours::none : Colours::palette,
            .unicode = display.unicode,
            .columns = static_cast<std::size_t>(body().width),
            .rows = static_cast<std::size_t>(body().height + 1)};
}

void TextPage::write(std::string_view output) {
    for (const char byte : output) {
        if (byte == '\n')
            say(std::exchange(prompt_, {}), words::Tone::plain);
        else
            prompt_ += byte;
    }
}

void TextPage::say(std::string_view paragraph, words::Tone tone) {
    if (!paragraph.empty() || !lines_.empty())
        lines_.emplace_back(Paragraph{std::string(paragraph), tone});
}

void TextPage::show(const Picture& picture) {
    lines_.insert(lines_.end(), picture.begin(), picture.end());
    lines_.emplace_back(Row());
}

bool TextPage::turnPage(std::string_view title, std::string_view place) {
    if (!title.empty()) {
        title_ = title;
        place_ = place;
    }
    lines_.clear();
    seen_ = 0;
    return true;
}

Result<std::optional<std::string>> TextPage::readLine() {
    std::vector<Button> buttons{{words::key::enter, words::caption::goOn, Key::enter}};
    for (const Command& command : commands_())
        buttons.push_back(command.button);
    buttons.push_back({words::key::escape, words::caption::close, Key::escape});

    std::string typed;
    for (top_ = farDown; !screen_.left() && !escaped_;) {
        if (!pasted_.empty()) {
            prompt_.clear();
            typed = std::move(pasted_.front());
            pasted_.pop_front();
            return typed;
        }
        Canvas canvas = draw(buttons);
        drawPrompt(canvas, typed);
        const Input input = screen_.present(canvas);
        const Key key = input.key;
        if (wantsPaste && input.text.find_first_of("\r\n") != std::string::npos)
            pasted_ = linesOfPaste(typed + input.text);
        pasteInto(typed, input.text);
        const auto commands = commands_();
        const auto command =
            std::ranges::find(commands, key, [](const Command& each) { return each.button.key; });
        const bool commanded = command != commands.end() && typed.empty();
        if (commanded || key == Key::enter) {
            prompt_.clear();
            return commanded ? std::string(command->line) : typed;
        }
        escaped_ = key == Key::escape;
        edit(typed, key);
        scroll(key);
    }
    return std::nullopt;
}

void TextPage::read() {
    for (top_ = 0; !screen_.left();) {
        const Key key = screen_.present(draw({{words::key::escape, words::caption::close, Key::escape}})).key;
        if (key == Key::escape || key == Key::enter || shortcutOf(key) == bindingOf(Action::quit).key)
            return;
        scroll(key == Key::space ? Key::pageDown : key);
    }
}

std::optional<words::Message> TextPage::unread() const {
    const auto* last = seen_ < lines_.size() ? std::get_if<Paragraph>(&lines_.back()) : nullptr;
    return last != nullptr ? std::optional(words::Message{last->text, {}, last->tone}) : std::nullopt;
}

Area TextPage::body() const {
    constexpr int widest = 100;
    const Display display = screen_.display();
    const int width = std::clamp(display.width, Screen::narrowest, widest);
    return {(display.width - width) / 2, 1, width, std::max(display.height, Screen::lowest) - 3};
}

Canvas TextPage::draw(std::vector<Button> buttons) {
    Canvas canvas(screen_.display());
    Area area = body();
    std::vector<Line> rows;
    for (const Line& line : lines_) {
        if (const auto* paragraph = std::get_if<Paragraph>(&line))
            for (std::string& part : canvas.wrap(paragraph->text, area.width - 2 * margin))
                rows.emplace_back(Paragraph{std::move(part), paragraph->tone});
        else
            rows.push_back(line);
    }
    seen_ = lines_.size();

    const int hidden = static_cast<int>(rows.size()) - area.height;
    area.y += hidden < 0 ? 1 : 0;
    top_ = std::clamp(top_, 0, std::max(0, hidden));
    for (int row = top_; row < std::min<int>(top_ + area.height, static_cast<int>(rows.size())); ++row) {
        const Place place{area.x, area.y + row - top_};
        const Line& line = rows[static_cast<std::size_t>(row)];
        if (const auto* paragraph = std::get_if<Paragraph>(&line))
            canvas.write({place.x + margin, place.y}, paragraph->text, lookOf(paragraph->tone, look::plain));
        else
            canvas.draw(place, std::get<Row>(line));
    }
    promptRow_ = std::min(area.y + static_cast<int>(rows.size()) + 1, body().y + area.height);
    const int edge = canvas.display().width - 1;
    if (top_ > 0)
        canvas.write({edge, area.y}, "↑", look::accent);
    if (top_ < hidden)
        canvas.write({edge, area.y + area.height - 1}, "↓", look::accent);
    if (hidden > 0)
        buttons.insert(buttons.end() - 1, {words::key::upOrDown, words::caption::scroll,
                                           top_ > 0 ? Key::pageUp : Key::pageDown});
    drawTitleBar(canvas, title_, {}, place_);
    drawKeyBar(canvas, std::move(buttons));
    return canvas;
}

/// A line that is too long shows its end.
void TextPage::drawPrompt(Canvas& canvas, std::string_view typed) const {
    const Area area = body();
    const int y = promptRow_;
    const int excess = canvas.widthOf(prompt_) + canvas.widthOf(typed) - (area.width - 2 * margin);
    const int x = canvas.write({area.x + margin - std::max(0, excess), y}, prompt_, look::accent);
    canvas.cursor = {canvas.write({x, y}, typed, look::strong), y};
}

void TextPage::scroll(Key key) {
    const int page = body().height - 1;
    switch (key) {
    case Key::up: --top_; break;
    case Key::down: ++top_; break;
    case Key::pageUp: top_ -= page; break;
    case Key::pageDown: top_ += page; break;
    case Key::home: top_ = 0; break;
    case Key::end: top_ = farDown; break;
    default: break;
    }
}

} // namespace hanoi::fullscreen
