#include "checker/scan/tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <utf8proc.h>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace hanoi::checker {

namespace {

using Kind = Token::Kind;

/// Where the script changes a word ends, since many languages put no spaces around a peg's letter.
enum class Script : std::uint8_t { none, digits, latin, hiragana, katakana, han, other };

char32_t plainForm(char32_t code) {
    constexpr std::u32string_view fancy = U"。、–—−‐‑│┃’【】";
    constexpr std::u32string_view plain = U".,-----||'[]";
    if (code < 0x80)
        return code;
    if (code >= U'！' && code <= U'～')
        return code - (U'！' - U'!');
    const auto found = fancy.find(code);
    return found == std::u32string_view::npos ? code : plain[found];
}

char32_t lowerCase(char32_t code) {
    if (code < 0x80)
        return static_cast<char32_t>(text::toLower(static_cast<char>(code)));
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code)));
}

Script scriptOf(char32_t code) {
    if (code >= U'0' && code <= U'9')
        return Script::digits;
    if (code < 0x80)
        return text::isLetter(static_cast<char>(code)) ? Script::latin : Script::none;
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    const bool variationSelector = code >= 0xfe00 && code <= 0xfe0f;
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_MC || variationSelector)
        return Script::none;
    if (code < 0x370 || (code >= 0x1e00 && code < 0x1f00))
        return Script::latin;
    if (code >= 0x3040 && code < 0x3100)
        return code < 0x30a0 ? Script::hiragana : Script::katakana;
    return code >= 0x3400 && code < 0xa000 ? Script::han : Script::other;
}

/// Also reads JSON's \uXXXX.
char32_t takeCharacter(std::string_view& text) {
    if (const char first = text.front(); first != '\\' && static_cast<unsigned char>(first) < 0x80) {
        text.remove_prefix(1);
        return static_cast<char32_t>(first);
    }
    constexpr std::size_t length = 6;
    std::uint32_t code = 0;
    if (text.size() < length || !text.starts_with("\\u") ||
        std::from_chars(&text[2], text.data() + length, code, 16).ptr != text.data() + length)
        return text::takeCodePoint(text);
    text.remove_prefix(length);
    return code;
}

class Tokenizer {
public:
    Tokenizer(std::string_view line, const Lexicon& lexicon) : lexicon_(lexicon) {
        codes_.reserve(line.size());
        origins_.reserve(line.size() + 1);
        for (std::string_view rest = line; !rest.empty();) {
            const std::size_t offset = line.size() - rest.size();
            const char32_t code = plainForm(takeCharacter(rest));
            codes_ += lowerCase(code);
            origins_.push_back({offset, codes_.back() != code, scriptOf(code)});
        }
        origins_.push_back({line.size(), false, Script::none});
    }

    std::vector<Token> run() && {
        tokens_.reserve(codes_.size() / 4 + 2);
        while (at_ < codes_.size())
            if (codes_[at_] == U' ')
                skip(1, ' ');
            else if (!takeGivenName() && !takeNumber() && !takeWord() && !takeError() && !takeMarkup() &&
                     !takeArrow())
                takeSign();
        return std::move(tokens_);
    }

private:
    struct Origin {
        std::size_t offset;
        bool capital;
        Script script;
    };

    [[nodiscard]] char32_t codeAt(std::size_t i) const { return i < codes_.size() ? codes_[i] : 0; }
    [[nodiscard]] Script scriptAt(std::size_t i) const { return origins_[std::min(i, codes_.size())].script; }
    [[nodiscard]] std::u32string_view rest() const { return std::u32string_view(codes_).substr(at_); }

    [[nodiscard]] std::size_t endOfRun(std::size_t from, Script script) const {
        while (scriptAt(from) == script)
            ++from;
        return from;
    }

    Token& add(Kind kind, std::size_t end) {
        Token& token = tokens_.emplace_back(Token{.kind = kind,
                                                  .begin = origins_[at_].offset,
                                                  .end = origins_[end].offset,
                                                  .capital = origins_[at_].capital});
        for (; at_ < end; ++at_)
            if (codes_[at_] < 0x80)
                token.text += static_cast<char>(codes_[at_]);
            else
                text::appendCodePoint(token.text, codes_[at_]);
        return token;
    }

    void skip(std::size_t count, char mark = 0) {
        at_ += count;
        if (tokens_.empty())
            return;
        Token& last = tokens_.back();
        if (mark == ' ')
            last.spaced = true;
        else if (mark != 0 && (last.mark == 0 || last.mark == '-' || mark == '#'))
            last.mark = mark;
    }

    bool takeGivenName() {
        std::size_t longest = at_;
        for (std::string_view name : lexicon_.names) {
            std::size_t end = at_;
            bool alike = true;
            while (alike && !name.empty())
                alike = text::takeCodePoint(name) == codeAt(end++);
            const Script last = scriptAt(end - 1);
            if (alike && end <= codes_.size() &&
                (last == Script::none || last == Script::han || last != scriptAt(end)))
                longest = std::max(longest, end);
        }
        if (longest == at_)
            return false;
        add(Kind::name, longest);
        return true;
    }

    bool takeNumber() {
        const bool negative =
            codeAt(at_) == U'-' && (at_ == 0 ? codeAt(2) != U'.' && codeAt(2) != U')'
                                             : std::u32string_view(U" \t,;[(>→\"'").find(codes_[at_ - 1]) !=
                                                   std::u32string_view::npos);
        const std::size_t first = at_ + (negative ? 1 : 0);
        const std::size_t end = endOfRun(first, Script::digits);
        if (end == first)
            return false;
        const bool fraction = codeAt(end) == U'.' && scriptAt(end + 1) == Script::digits;
        const bool whole = !fraction || (codeAt(end + 1) == U'0' && scriptAt(end + 2) != Script::digits);
        if (!whole) {
            add(Kind::word, endOfRun(end + 1, Script::digits));
            return true;
        }
        std::string& digits = add(Kind::number, end).text;
        digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
        skip(fraction ? 2 : 0);
        return true;
    }

    [[nodiscard]] std::size_t endOfWord() const {
        const Script script = scriptAt(at_);
        if (script == Script::han)
            return at_ + 1;
        std::size_t end = endOfRun(at_, script);
        for (std::size_t i = at_ + 2; i < end; ++i)
            if (origins_[i].capital && !origins_[i - 1].capital) // as in rodA and fromPeg
                return i;
        const bool startsWithPeg =
            end - at_ > 3 && origins_[at_].capital && origins_[at_ + 1].capital && !origins_[at_ + 2].capital;
        if (startsWithPeg) // where the line ends are missing: "to CMove"
            return at_ + 1;
        const bool contraction =
            codeAt(end) == U'\'' && scriptAt(end + 1) == script && (end - at_ > 1 || codes_[at_] == U'i');
        return contraction ? endOfRun(end + 1, script) : end;
    }

    bool takeWord() {
        if (scriptAt(at_) == Script::none)
            return false;
        Token& token = add(Kind::word, rest().starts_with(U"e.g.") ? at_ + 4 : endOfWord());
        if (token.text.size() == 1)
            token.kind = Kind::letter;
        else
            token.senses = sensesOf(token.text);
        return true;
    }

    /// As in "<1,3>".
    [[nodiscard]] bool opensTuple() const {
        return !inTuple_ && codeAt(at_) == U'<' && scriptAt(at_ + 1) != Script::none &&
               codeAt(at_ + 2) == U',';
    }

    /// A spreadsheet's, such as "#REF!" and "#N/A".
    bool takeError() {
        const std::size_t end = codeAt(at_) == U'#' ? endOfRun(at_ + 1, Script::latin) : 0;
        const char32_t after = codeAt(end);
        if (end <= at_ + 1 || !origins_[end - 1].capital || (after != U'!' && after != U'?' && after != U'/'))
            return false;
        add(Kind::word, std::min(end + (after == U'/' ? 2 : 1), codes_.size())).senses.add(Sense::error);
        return true;
    }

    /// Keeps only a tag that labels a value, such as "<from>".
    void takeTag(std::size_t nameAt, std::size_t end) {
        const bool opens = nameAt == at_ + 1;
        at_ = nameAt;
        Token& tag = add(Kind::word, end);
        tag.senses = sensesOf(tag.text);
        const bool endsLine = tag.text == "li" || tag.text == "br" || tag.text == "tr" || tag.text == "div";
        if (!opens || !tag.says(Sense::disc, Sense::from, Sense::to))
            tokens_.pop_back();
        skip(rest().starts_with(U"/>") ? 2 : 1, endsLine ? ';' : ' ');
    }

    /// Angle brackets, HTML tags, LaTeX commands and the line ends inside a quoted
    /// string.
    bool takeMarkup() {
        const std::size_t nameAt = at_ + (rest().starts_with(U"</") ? 2 : 1);
        const std::size_t end = endOfRun(nameAt, Script::latin);
        if (rest().starts_with(U"&nbsp;")) {
            skip(6, ' ');
        } else if (codeAt(at_) == U'<' && end - nameAt > 1 && (codeAt(end) == U'>' || codeAt(end) == U'/')) {
            takeTag(nameAt, end);
        } else if (opensTuple() || (codeAt(at_) == U'>' && inTuple_)) {
            inTuple_ = !inTuple_;
            add(inTuple_ ? Kind::open : Kind::close, at_ + 1);
        } else if (rest().starts_with(U"\\n") || rest().starts_with(U"\\r\\n")) {
            skip(2, ';');
        } else if (const auto name = rest().substr(1, end - nameAt); codeAt(at_) == U'\\' && !name.empty()) {
            if (name == U"to" || name.ends_with(U"rightarrow"))
                add(Kind::arrow, end).text.clear();
            else
                skip(end - at_);
        } else {
            return false;
        }
        return true;
    }

    bool takeArrow() {
        constexpr std::array<std::u32string_view, 3> spelled{U"&gt;", U"&rarr;", U">"};
        constexpr std::u32string_view right = U"→⇒⇨⟶⟹↦➔➜➝➞➡⮕▶►";
        std::size_t length = right.find(codeAt(at_)) != std::u32string_view::npos ? 1 : 0;
        for (const auto head : spelled)
            length = rest().starts_with(head) ? head.size() : length;
        const bool back = rest().starts_with(U"<-") || codeAt(at_) == U'←' || codeAt(at_) == U'⟵';
        if (length == 0 && !back)
            return false;
        if (tokens_.empty() || tokens_.back().isArrow()) { // a bullet, a prompt, or the rest of ">>"
            skip(std::max<std::size_t>(length, 1));
            return true;
        }
        if (tokens_.back().hasMark("-="))
            tokens_.back().mark = 0;
        add(back ? Kind::backArrow : Kind::arrow, at_ + std::max<std::size_t>(length, 1)).text.clear();
        return true;
    }

    void takeSign() {
        const char32_t code = codes_[at_];
        const auto isOneOf = [code](std::u32string_view signs) {
            return signs.find(code) != std::u32string_view::npos;
        };
        const bool threeDots =
            rest().starts_with(U"...") && codeAt(at_ + 3) != U'.' && (at_ == 0 || codes_[at_ - 1] != U'.');
        const bool listMarker = code == U')' && !opened_ && !tokens_.empty();
        if (threeDots || isOneOf(U"…⋮")) {
            add(Kind::ellipsis, at_ + (threeDots ? 3 : 1));
        } else if (isOneOf(U"([{")) {
            opened_ = opened_ || code == U'(';
            add(Kind::open, at_ + 1);
        } else if (isOneOf(U")]}") && !listMarker) {
            add(Kind::close, at_ + 1);
        } else if (rest().starts_with(U"//")) {
            skip(2, '#');
        } else if (isOneOf(U":=|;,.!?#/-)")) {
            skip(1, static_cast<char>(code));
        } else {
            skip(1, isOneOf(U" \t\u00a0\u202f\u3000") ? ' ' : char{});
        }
    }

    const Lexicon& lexicon_;
    std::u32string codes_;
    std::vector<Origin> origins_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    bool opened_ = false;
    bool inTuple_ = false;
};

} // namespace

std::int64_t Token::value() const {
    constexpr std::int64_t huge = 1'000'000'000'000'000'000;
    std::int64_t number = huge;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::clamp(number, -huge, huge);
}

std::vector<Token> tokenize(std::string_view line, const Lexicon& lexicon) {
    return Tokenizer(line, lexicon).run();
}

std::string fold(std::string_view name) {
    std::string folded;
    while (!name.empty())
        text::appendCodePoint(folded, lowerCase(plainForm(text::takeCodePoint(name))));
    return folded;
}

} // namespace hanoi::checker
