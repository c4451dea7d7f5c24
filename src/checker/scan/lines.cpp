#include "checker/scan/lines.hpp"

#include <algorithm>
#include <utility>

#include "checker/scan/tokens.hpp"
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

/// As in "[1, 0, 2], [2, 0,": a list that was wrapped in the middle of a move.
bool isWrapped(std::string_view line) {
    const auto open = line.find_last_not_of("0123456789, ");
    return line.ends_with(',') && open != std::string_view::npos && line[open] == '[' &&
           line.find(']') < open;
}

bool holdsOneValue(std::string_view line) {
    const auto tokens = tokenize(line, {});
    const bool keyed = tokens.size() >= 2 && tokens.size() <= 4 &&
                       std::ranges::any_of(tokens, [](const Token& token) { return token.mark == ':'; });
    return (keyed || tokens.size() == 1) && std::ranges::none_of(tokens, &Token::isBracket) &&
           std::ranges::none_of(tokens, &Token::isArrow);
}

} // namespace

void LineCutter::takeLine(std::string_view& text) {
    if (std::exchange(afterReturn_, false) && text.starts_with('\n')) {
        text.remove_prefix(1);
        return;
    }
    const std::string_view ahead = text.substr(0, partBytes);
    const auto length = static_cast<std::size_t>(
        std::ranges::find_if(ahead, [](char c) { return c == '\n' || c == '\r'; }) - ahead.begin());
    partial_ += ahead.substr(0, length);
    while (partial_.size() > partBytes) {
        inLongLine_ = true;
        const std::size_t part = partLength(partial_);
        pass(std::string_view(partial_).substr(0, part), true);
        partial_.erase(0, part);
    }
    text.remove_prefix(length);
    if (length == ahead.size())
        return;
    afterReturn_ = text == "\r";
    text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    pass(partial_, false);
    partial_.clear();
    inLongLine_ = false;
    ++number_;
}

void LineCutter::takePart(std::string_view& text, char bracket) {
    const auto last = text.substr(0, partBytes).find_first_of(std::string{bracket, '\r', '\n'});
    if (last == std::string_view::npos || text[last] != bracket) {
        takeLine(text);
        return;
    }
    pass(std::exchange(partial_, {}).append(text.substr(0, last + 1)), true);
    text.remove_prefix(last + 1);
}

void LineCutter::finish() {
    if (!partial_.empty())
        pass(std::exchange(partial_, {}), false);
    releaseBracket();
}

void LineCutter::pass(std::string_view text, bool goesOn) {
    Line line{number_, withoutColours(text), goesOn};
    const std::string_view trimmed = text::trim(line.text);
    line.goesOn = goesOn || isWrapped(trimmed);
    const bool opens = !goesOn && (trimmed.ends_with('[') || trimmed.ends_with('{'));
    if (bracket_.size() > 1 && !goesOn && (trimmed.starts_with(']') || trimmed.starts_with('}'))) {
        Line joined{bracket_.front().number};
        for (const Line& part : std::exchange(bracket_, {}))
            joined.text.append(text::trim(part.text)).append(" ");
        joined.text += trimmed.substr(0, trimmed.size() - (opens ? 1 : 0));
        sink_(std::move(joined));
        if (opens)
            bracket_.push_back({number_, std::string(1, trimmed.back())});
    } else if (!bracket_.empty() && bracket_.size() < linesInBracket && !goesOn && holdsOneValue(trimmed)) {
        bracket_.push_back(std::move(line));
    } else {
        releaseBracket();
        if (opens)
            bracket_.push_back(std::move(line));
        else
            sink_(std::move(line));
    }
}

void LineCutter::releaseBracket() {
    for (Line& line : std::exchange(bracket_, {}))
        sink_(std::move(line));
}

} // namespace hanoi::checker
