#include "checker/scan/labels.hpp"

#include <utility>

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

const Token& tokenAt(Tokens text, std::size_t i) {
    static const Token nothing{.kind = Token::Kind::ellipsis};
    return i < text.size() ? text[i] : nothing;
}

void splitPairs(std::vector<Token>& line, const Lexicon& lexicon) {
    const auto isPegLetter = [&](char letter) {
        return lexicon.pairLetters.find(letter) != std::string::npos;
    };
    const auto isPair = [&](const Token& token) {
        return token.isWord() && token.text.size() == 2 && std::ranges::all_of(token.text, isPegLetter);
    };
    const std::size_t pairs = countOf(line, isPair);
    if (pairs == 0)
        return;
    const bool plainly = 2 * pairs > countOf(line, &Token::isWord);
    std::vector<Token> split;
    for (Token& token : line) {
        if (isPair(token) && (plainly || (token.capital && token.senses.none()))) {
            split.push_back({Token::Kind::letter, token.text.substr(0, 1), token.begin, token.begin + 1});
            split.back().capital = token.capital;
            token.kind = Token::Kind::letter;
            token.text.erase(0, 1);
            token.senses = {};
            ++token.begin;
        }
        split.push_back(std::move(token));
    }
    line = std::move(split);
}

bool leadsToPeg(const Token& token) {
    return token.isArrow() || (token.says(Sense::from, Sense::to, Sense::at, Sense::peg) && token.mark == 0);
}

/// As in "a disc", "I move", "de 1 a 3", "n = 3", "0.2s" and "D1".
void readLetter(std::span<Token> line, std::size_t i, bool capitalPegs, bool afterFrom) {
    Token& token = line[i];
    const Token& before = tokenAt(line, i - 1);
    const Token& next = tokenAt(line, i + 1);
    const bool runsOn = token.mark == 0 && token.spaced;
    const bool prefix = next.isNumber() && next.begin == token.end && (i == 0 || before.end != token.begin) &&
                        std::string_view("dprst").find(token.text) != std::string_view::npos;
    const bool preposition = token.text == "a" && afterFrom && before.isValue() && before.mark == 0 &&
                             runsOn && (next.isValue() || next.isWord()) &&
                             (!token.capital || next.isValue());
    const bool beforeNoun = next.says(Sense::disc, Sense::peg, Sense::small, Sense::medium, Sense::large);
    const bool beforeWord = next.isWord() && !next.says(Sense::to, Sense::from) && !leadsToPeg(before) &&
                            !before.says(Sense::disc) && text::isLetter(next.text.front());
    const bool mayBeWord = runsOn && std::string_view("aioy").find(token.text) != std::string_view::npos;
    const bool article = token.capital ? beforeWord && (token.text == "i" || (i == 0 && beforeNoun))
                                       : beforeWord || beforeNoun;
    const bool unit = i > 0 && before.end == token.begin &&
                      text::isDigit(before.text.empty() ? ' ' : before.text.back()) &&
                      (token.text == "m" || token.text == "s") && !token.capital;
    const bool variable = unit || (token.text == "n" && !leadsToPeg(before));
    if (!prefix && !preposition && !(mayBeWord && article) && !variable && (token.capital || !capitalPegs))
        return;
    token.kind = Token::Kind::word;
    if (preposition)
        token.senses.add(Sense::to);
    else if (prefix)
        token.senses.add(token.text == "d" ? Sense::disc : Sense::peg);
}

/// As in "the left tower" and "the third peg", but not "source A" and "the middle disc".
void readWord(std::span<Token> line, std::size_t i, bool capitalPegs) {
    Token& token = line[i];
    const Token& before = tokenAt(line, i - 1);
    const Token& next = tokenAt(line, i + 1);
    if (before.says(Sense::disc, Sense::peg) && before.mark == 0)
        if (const auto number = numberNamed(token.text)) {
            token.kind = Token::Kind::number;
            token.text = std::to_string(*number);
            return;
        }
    const bool ofDisc = token.mark == 0 && (next.says(Sense::disc) || next.text.starts_with("size"));
    if (token.says(Sense::side) && ofDisc && placeNamed(token.text) == 1U) {
        token.senses.add(Sense::medium);
        return;
    }
    const bool role = token.says(Sense::source, Sense::spare, Sense::target);
    const Token& value = next.text == "(" || next.says(Sense::peg) ? tokenAt(line, i + 2) : next;
    const bool isKey = role && (token.mark == 0 || token.hasMark(":=")) &&
                       (value.isNumber() || value.isLetter()) && !value.hasMark(".)") &&
                       (next.isValue() || next.mark == 0 || next.hasMark(":="));
    const bool counted = token.says(Sense::ordinal) && token.mark == 0 && next.says(Sense::peg);
    if (token.text == "ii" || token.text == "iii" || counted ||
        ((role || token.says(Sense::side)) && !isKey && !capitalPegs))
        token.kind = Token::Kind::name;
}

/// As in "Aから", "3번 기둥으로" and "1号盘". Takes the sense from the word, so that it labels nothing else.
Label labelAfter(std::span<Token> after) {
    const bool counted = !after.empty() && after.front().says(Sense::counter);
    bool ofPeg = false;
    for (Token& word : after.first(std::min<std::size_t>(after.size(), 4))) {
        if (!word.isWord())
            break;
        if (word.says(Sense::fromAfter, Sense::toAfter) && (ofPeg || counted || &word == after.data()))
            return word.says(Sense::fromAfter) ? Label::from : Label::to;
        if (word.says(Sense::disc) && counted && !ofPeg) {
            word.senses = {};
            return Label::disc;
        }
        ofPeg = ofPeg || word.says(Sense::peg);
    }
    return Label::none;
}

/// What the words since the last value say of the next.
class Expectation {
public:
    void take(const Token& word) {
        if (word.says(Sense::disc, Sense::step, Sense::figure)) {
            noun_ = word.says(Sense::disc) ? Label::disc : Label::step;
            noun_ = word.says(Sense::figure) ? Label::other : noun_;
        } else if (!word.says(Sense::filler)) {
            noun_ = Label::none;
        }
        calledPeg_ = word.says(Sense::peg) || (calledPeg_ && word.says(Sense::filler));
        if (word.isArrow() || word.says(Sense::from, Sense::to, Sense::via)) {
            way_ = word.kind == Token::Kind::backArrow || word.says(Sense::from) ? Label::from : Label::to;
            way_ = word.says(Sense::via) ? Label::other : way_;
            words_ = 0;
        } else if (word.says(Sense::at) && way_ == Label::none && noun_ == Label::none) {
            way_ = Label::at;
            words_ = 0;
        } else if (word.says(Sense::order) || (word.isWord() && ++words_ > 5)) {
            way_ = Label::none;
        }
        if (word.hasMark(",.;!?") && !word.says(Sense::filler))
            *this = {};
    }

    void give(Token& value) {
        value.calledPeg = calledPeg_;
        const bool noun = noun_ == Label::disc || (noun_ != Label::none && value.isNumber());
        const bool beneath = noun_ == Label::disc && (way_ == Label::to || way_ == Label::at) && words_ < 4 &&
                             namesDisc_; // "onto disc 2 on C"
        value.label = noun ? noun_ : way_;
        namesDisc_ = namesDisc_ || value.label == Label::disc;
        if (beneath)
            value.label = Label::other;
        *this = Expectation(beneath && value.mark == 0 ? way_ : Label::none, namesDisc_ && value.mark == 0);
    }

    Expectation() = default;

private:
    Expectation(Label way, bool namesDisc) : way_(way), namesDisc_(namesDisc) {}

    Label way_ = Label::none;
    Label noun_ = Label::none;
    int words_ = 0;
    bool calledPeg_ = false;
    bool namesDisc_ = false;
};

/// As in "3." and "3)".
bool isListMarker(Tokens text, std::size_t i) {
    const Token& before = tokenAt(text, i - 1);
    const bool begins = i == 0 || (before.spaced && (before.mark != 0 || before.label == Label::to));
    return text[i].isNumber() && text[i].hasMark(".)") && begins && i + 1 < text.size();
}

/// "From source to C" has lost a letter.
bool areOfOneSort(const Token& one, const Token& other) {
    return one.kind == other.kind || (one.isLike(other) && one.senses.none() && other.senses.none());
}

/// In "2 to 3 from 1" the first number is the disc.
bool fromFollows(Tokens text, std::size_t first, std::size_t target) {
    const auto next = std::ranges::find_if(text.subspan(target + 1), &Token::isValue);
    return text[target].mark == 0 && text[first].isNumber() && !text[first].calledPeg && next != text.end() &&
           next->label == Label::from;
}

/// Whether the value, which has no word for "from", is the peg that is left for the target.
bool isLeft(Tokens text, std::size_t at, const Token& target) {
    const Token& value = text[at];
    const Token& before = tokenAt(text, at - 1);
    if (value.label == Label::disc) // "Move disc: 1 -> 3", "Move disc A to C"
        return value.isNamed() || (before.mark == ':' && value.mark == 0);
    if (value.label == Label::to) // "Disc 1 -> A to C"
        return before.isArrow();
    const bool couldBeDisc = value.isNumber() && target.calledPeg && !value.calledPeg;
    const bool couldBeWord = value.isLetter() && target.isLetter() && !value.capital && target.capital;
    return (value.label == Label::none || value.label == Label::at) && !couldBeDisc && !couldBeWord &&
           value.mark != ':';
}

bool mayNumberAStep(const Token& token) {
    return token.label == Label::step || (token.label == Label::none && !token.calledPeg && token.isNumber());
}

} // namespace

void findValues(std::vector<Token>& line, const Lexicon& lexicon) {
    splitPairs(line, lexicon);
    if (std::ranges::none_of(line, &Token::isWord) && (line.empty() || line.front().text != "n"))
        return;
    const bool capitalPegs = countOf(line, [](const Token& token) {
                                 return token.isLetter() && token.capital && token.text != "i";
                             }) > 1;
    bool afterFrom = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i].isLetter())
            readLetter(line, i, capitalPegs, afterFrom);
        else if (line[i].isWord())
            readWord(line, i, capitalPegs);
        afterFrom = line[i].says(Sense::from) || (afterFrom && !line[i].says(Sense::to));
    }
}

void labelValues(std::span<Token> text) {
    Expectation expected;
    for (std::size_t i = 0; i < text.size(); ++i) {
        Token& token = text[i];
        if (!token.isValue()) {
            expected.take(token);
            continue;
        }
        expected.give(token);
        token.enclosed = tokenAt(text, i - 1).isOpen() && tokenAt(text, i + 1).isClose();
        token.calledPeg = token.calledPeg || (token.mark == 0 && tokenAt(text, i + 1).says(Sense::peg));
        if (const Label after = labelAfter(text.subspan(std::min(i + (token.enclosed ? 2 : 1), text.size())));
            after != Label::none)
            token.label = after;
        else if (token.mark == '=' && tokenAt(text, i + 1).isOpen()) // a peg of a picture
            token.label = Label::other;
        else if (tokenAt(text, i + 1).kind == Token::Kind::backArrow)
            token.label = Label::to;
        else if (token.label == Label::none && isListMarker(text, i))
            token.label = Label::step;
    }
}

std::optional<Journey> firstJourney(Tokens text) {
    std::optional<std::size_t> from;
    std::optional<std::size_t> previous;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Token& value = text[i];
        if (!value.isValue() || value.label == Label::other)
            continue;
        const bool fromFits = from && areOfOneSort(text[*from], value);
        const bool previousFits = previous && areOfOneSort(text[*previous], value);
        const bool putDown = value.label == Label::at && fromFits;
        if (putDown || (value.label == Label::to && fromFits))
            return Journey{*from, i};
        if (value.label == Label::to && previousFits && !fromFollows(text, *previous, i) &&
            isLeft(text, *previous, value))
            return Journey{*previous, i};
        if (value.label == Label::from && previousFits && text[*previous].label == Label::to)
            return Journey{i, *previous};
        from = value.label == Label::from ? i : from;
        if (value.label != Label::disc || !previous || mayNumberAStep(text[*previous]))
            previous = i;
        if (text[i].hasMark(".!?") && text[i].spaced)
            from = previous = std::nullopt;
    }
    return std::nullopt;
}

std::size_t countJourneys(Tokens text) {
    std::size_t count = 0;
    for (; const auto journey = firstJourney(text); ++count)
        text = text.subspan(journey->end());
    return count;
}

} // namespace hanoi::checker
