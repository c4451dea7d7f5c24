#include <utility>

#include "checker/scan/scanner.hpp"
#include "core/text.hpp"

namespace hanoi::checker {

namespace {

constexpr std::size_t partBytes = 4096;
constexpr std::size_t linesInBracket = 8;

std::string withoutColours(std::string_view line) {
    std::string plain;
    for (auto escape = line.find("\x1b["); escape != std::string_view::npos; escape = line.find("\x1b[")) {
        plain += line.substr(0, escape);
        const auto last = line.find_first_not_of("0123456789;:?", escape + 2);
        line.remove_prefix(last == std::string_view::npos ? line.size() : last + 1);
    }
    return plain += line;
}

/// The length of the first part of a long line, which should not end inside a word or a character.
std::size_t partLength(std::string_view line) {
    for (const std::string_view breaks : {" \t", ",;"})
        if (const auto last = line.find_last_of(breaks, partBytes - 1);
            last < partBytes && last > partBytes / 2)
            return last + 1;
    std::size_t length = partBytes;
    while (length > partBytes - 4 && (static_cast<unsigned char>(line[length]) & 0xc0U) == 0x80U)
        --length;
    return length;
}

bool holdsOneValue(std::string_view line) {
    const auto tokens = tokenize(line, {});
    const bool keyed = tokens.size() >= 2 && tokens.size() <= 4 && line.find(':') != std::string_view::npos;
    return (keyed || (tokens.size() <= 1 && !line.empty())) &&
           countOf(tokens, &Token::isBracket) + countOf(tokens, &Token::isArrow) == 0;
}

} // namespace

void LineCutter::take(std::string_view& text, char end) {
    if (std::exchange(afterReturn_, false) && text.starts_with('\n')) {
        text.remove_prefix(1);
        return;
    }
    const std::string_view ahead = text.substr(0, partBytes);
    const auto isEnd = [end](char c) { return c == '\n' || c == '\r' || c == end; };
    const auto length = static_cast<std::size_t>(std::ranges::find_if(ahead, isEnd) - ahead.begin());
    partial_ += ahead.substr(0, length);
    while (partial_.size() > partBytes)
        pass(partLength(partial_), true);
    text.remove_prefix(length);
    if (length == ahead.size())
        return;
    const bool endsLine = text.front() == '\n' || text.front() == '\r';
    partial_ += text.substr(0, endsLine ? 0 : 1);
    afterReturn_ = text == "\r";
    text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    pass(partial_.size(), !endsLine);
    number_ += endsLine ? 1 : 0;
}

void LineCutter::finish() {
    pass(partial_.size(), false);
    pass(0, false); // an empty line ends whatever waits for more
}

void LineCutter::pass(std::size_t length, bool goesOn) {
    Line line{number_, withoutColours(std::string_view(partial_).substr(0, length)), goesOn};
    partial_.erase(0, length);
    inLongLine_ = goesOn;
    const std::string_view whole = goesOn ? "" : text::trim(line.text);
    const bool opens = whole.ends_with('[') || whole.ends_with('{');
    if (bracket_.size() > 1 && (whole.starts_with(']') || whole.starts_with('}'))) {
        Line joined{bracket_.front().number};
        for (const Line& part : std::exchange(bracket_, {}))
            joined.text.append(text::trim(part.text)).append(" ");
        joined.text += whole.substr(0, whole.size() - (opens ? 1 : 0));
        sink_(std::move(joined));
        if (opens)
            bracket_.push_back({number_, std::string(1, whole.back())});
        return;
    }
    if (!bracket_.empty() && (bracket_.size() == linesInBracket || goesOn || !holdsOneValue(line.text)))
        for (Line& held : std::exchange(bracket_, {}))
            sink_(std::move(held));
    if (opens || !bracket_.empty())
        bracket_.push_back(std::move(line));
    else
        sink_(std::move(line));
}

} // namespace hanoi::checker
