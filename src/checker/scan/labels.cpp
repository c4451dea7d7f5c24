#include "checker/scan/tokens.hpp"
#include "core/text.hpp"

namespace hanoi::checker {

namespace {

void splitPairs(std::vector<Token>& line, const Lexicon& lexicon) {
    const auto isPair = [&](const Token& token) {
        return token.text.size() == 2 && token.isWord() &&
               token.text.find_first_not_of(lexicon.pairLetters) == std::string::npos;
    };
    const std::size_t pairs =
        countOf(line, [&](const Token& token) { return isPair(token) && token.senses.none(); });
    const bool plainly =
        2 * countOf(line, isPair) > countOf(line, &Token::isWord) || (pairs > 3 && 4 * pairs > line.size());
    for (auto token = line.begin(); token != line.end(); ++token) {
        if (!isPair(*token) || (!plainly && (!token->capital || !token->senses.none())))
            continue;
        Token first{Token::Kind::letter, token->text.substr(0, 1), token->begin, token->begin + 1};
        token->begin = first.end;
        first.capital = token->capital;
        token->kind = Token::Kind::letter;
        token->text.erase(0, 1);
        token = line.insert(token, std::move(first));
    }
}

bool leadsToPeg(const Token& token) {
    return token.isArrow() || (token.says(wayWords, Sense::at, Sense::peg) && token.mark == 0);
}

/// As in "a disc", "I move", "de 1 a 3", "n = 3", "0.2s" and "D1".
void readLetter(std::span<Token> line, std::size_t i, bool capitalPegs, bool afterFrom) {
    Token& token = line[i];
    const Token& before = tokenAt(line, i - 1);
    const Token& next = tokenAt(line, i + 1);
    const bool runsOn = token.mark == 0 && token.spaced;
    const bool glued = i > 0 && before.end == token.begin;
    const auto isOneOf = [&](std::string_view letters) { return letters.find(token.text) < letters.size(); };
    const bool prefix = next.isNumber() && next.begin == token.end && !glued && isOneOf("dprst");
    const bool preposition = token.text == "a" && afterFrom && before.isValue() && before.mark == 0 &&
                             runsOn && (next.isValue() || next.isWord()) &&
                             (!token.capital || next.isValue());
    const bool beforeNoun = next.says(Sense::disc, Sense::peg, sizeWords);
    const bool beforeWord = next.isWord() && !next.says(wayWords) && !leadsToPeg(before) &&
                            !before.says(Sense::disc) && text::isLetter(next.text.front());
    const bool article = token.capital ? beforeWord && (token.text == "i" || (i == 0 && beforeNoun))
                                       : beforeWord || beforeNoun;
    const bool unit = glued && isOneOf("ms") && !token.capital && !before.isNamed();
    const bool variable = unit || (token.text == "n" && !leadsToPeg(before));
    if (!prefix && !preposition && !(runsOn && isOneOf("aioy") && article) && !variable &&
        (token.capital || !capitalPegs))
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
    const bool ofDisc = token.mark == 0 && (next.says(Sense::disc) || next.text.starts_with("size"));
    const Token& value = next.text == "(" || next.says(Sense::peg) ? tokenAt(line, i + 2) : next;
    const bool isKey = token.says(roleWords) && (token.mark == 0 || token.hasMark(":=")) &&
                       (value.isNumber() || value.isLetter()) && !value.hasMark(".)") &&
                       (next.isValue() || next.mark == 0 || next.hasMark(":="));
    const bool counted = token.says(Sense::ordinal) && token.mark == 0 && next.says(Sense::peg);
    if (token.says(Sense::cardinal) && before.says(Sense::disc, Sense::peg) && before.mark == 0) {
        token.kind = Token::Kind::number;
        token.text = std::to_string(token.number);
    } else if (token.says(Sense::side) && token.number == 2 && ofDisc) {
        token.senses.add(Sense::medium);
    } else if (counted || (token.says(roleWords, Sense::side) && !isKey && !capitalPegs)) {
        token.kind = Token::Kind::name;
    }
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
struct Expectation {
    Label way = Label::none;
    bool namesDisc = false;
    Label noun = Label::none;
    int words = 0;
    bool calledPeg = false;

    void takeNoun(const Token& word) {
        if (word.says(Sense::figure))
            noun = Label::other;
        else if (word.says(Sense::disc) ||
                 (word.says(Sense::step) && (word.text != "moves" || word.mark != ':')))
            noun = word.says(Sense::disc) ? Label::disc : Label::step;
        else if (!word.says(Sense::filler) && (noun != Label::step || word.mark != '-')) // "Langkah ke-1"
            noun = Label::none;
        calledPeg = word.says(Sense::peg) || (calledPeg && word.says(Sense::filler));
    }

    void take(const Token& word) {
        takeNoun(word);
        if (word.isArrow() || word.says(wayWords, Sense::via)) {
            way = word.kind == Token::Kind::backArrow || word.says(Sense::from) ? Label::from : Label::to;
            way = word.says(Sense::via) ? Label::other : way;
            words = 0;
        } else if (word.says(Sense::at) && way == Label::none && noun == Label::none) {
            way = Label::at;
            words = 0;
        } else if (word.says(Sense::order) || (word.isWord() && ++words > 5)) {
            way = Label::none;
        }
        if ((word.hasMark(",.;!?") && !word.says(Sense::filler)) || (word.isClose() && word.mark == ':'))
            *this = {};
    }

    void give(Token& value) {
        // "onto disc 2 on C"
        const bool beneath =
            noun == Label::disc && (way == Label::to || way == Label::at) && words < 4 && namesDisc;
        value.calledPeg = calledPeg;
        value.label = noun == Label::disc || (noun != Label::none && value.isNumber()) ? noun : way;
        value.label = beneath ? Label::other : value.label;
        *this = value.mark != 0 ? Expectation()
                                : Expectation{beneath ? way : Label::none, namesDisc || noun == Label::disc};
    }
};

/// As in "3." and "3)".
bool isListMarker(Tokens text, std::size_t i) {
    const Token& before = tokenAt(text, i - 1);
    const bool begins = i == 0 || (before.spaced && (before.mark != 0 || before.label == Label::to));
    return text[i].isNumber() && text[i].hasMark(".)") && begins && i + 1 < text.size();
}

/// "From source to C" has lost a letter.
bool areOfOneSort(const Token& one, const Token& other) {
    return one.kind == other.kind ||
           (one.isLike(other) && !one.senses.has(roleWords) && !other.senses.has(roleWords));
}

/// Whether the value, which has no word for "from", is the peg that is left for the target.
bool isLeft(Tokens text, std::size_t at, std::size_t targetAt) {
    const Token& target = text[targetAt];
    const Token& value = text[at];
    const Token& before = tokenAt(text, at - 1);
    const auto next = std::ranges::find_if(text.subspan(targetAt + 1), &Token::isValue);
    const bool bareNumber = value.isNumber() && !value.calledPeg;
    if (bareNumber && target.mark == 0 && next != text.end() && next->label == Label::from) // "2 to 3 from 1"
        return false;
    if (value.label == Label::disc) // "Move disc: 1 -> 3", "Move disc A to C"
        return value.isNamed() || (before.mark == ':' && value.mark == 0);
    if (value.label == Label::to) // "Disc 1 -> A to C"
        return before.isArrow();
    const bool couldBeDisc = bareNumber && target.calledPeg;
    const bool couldBeWord = value.isLetter() && target.isLetter() && !value.capital && target.capital;
    return (value.label == Label::none || value.label == Label::at) && !couldBeDisc && !couldBeWord &&
           value.mark != ':';
}

} // namespace

void findValues(std::vector<Token>& line, const Lexicon& lexicon) {
    splitPairs(line, lexicon);
    const auto isCapitalPeg = [](const Token& token) { return token.isCapitalLetter() && token.text != "i"; };
    const bool capitalPegs = countOf(line, isCapitalPeg) > 1 && countOf(line, &Token::isWord) > 0;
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
        const Token& next = tokenAt(text, i + 1);
        const bool enclosed = tokenAt(text, i - 1).isOpen() && next.isClose();
        token.calledPeg = token.calledPeg || (token.mark == 0 && next.says(Sense::peg));
        if (const Label after = labelAfter(text.subspan(i + (enclosed ? 2 : 1))); after != Label::none)
            token.label = after;
        else if (token.mark == '=' && next.isOpen()) // a peg of a picture
            token.label = Label::other;
        else if (next.kind == Token::Kind::backArrow)
            token.label = Label::to;
        else if (token.label == Label::none && isListMarker(text, i))
            token.label = Label::step;
        const bool beforeNoun =
            token.mark == 0 && (next.says(Sense::disc, Sense::discs) || next.text == "个");
        token.mayBeWording = token.label == Label::none && token.text == "1" && (beforeNoun || enclosed);
    }
}

std::optional<Journey> firstJourney(Tokens text) {
    std::optional<std::size_t> from;
    std::optional<std::size_t> previous;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Token& value = text[i];
        if (!value.isValue() || value.label == Label::other)
            continue;
        const Token& before = tokenAt(text, previous.value_or(text.size()));
        if ((value.label == Label::to || value.label == Label::at) && from &&
            areOfOneSort(text[*from], value))
            return Journey{*from, i};
        if (value.label == Label::to && areOfOneSort(before, value) && isLeft(text, *previous, i))
            return Journey{*previous, i};
        if (value.label == Label::from && areOfOneSort(before, value) && before.label == Label::to)
            return Journey{i, *previous};
        from = value.label == Label::from ? i : from;
        const bool afterStep = before.label <= Label::step && before.isNumber() && !before.calledPeg;
        if (value.label != Label::disc || !previous || afterStep)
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
