#include "checker/meaning.hpp"

#include "checker/board_dumps.hpp"
#include "checker/move_finder.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace hanoi::checker {

namespace {

constexpr std::size_t quotedCharacters = 80;
constexpr std::ptrdiff_t leadInWords = 3; // as in "And then finally"

Cues cuesOf(Tokens text) {
    const auto number = std::ranges::find_if(text, &Token::isNumber);
    return {hasCue(text, Cue::example), hasCue(text, Cue::goingOn), hasCue(text, Cue::startingOver),
            number == text.end() ? 0 : number->value()};
}

std::ptrdiff_t depthAfter(Tokens text) {
    return std::ranges::count_if(text, &Token::isOpen) - std::ranges::count_if(text, &Token::isClose);
}

/// One label for each of the pattern's values, if the line names its columns.
std::vector<Label> headerLabels(Tokens text, const Pattern& pattern) {
    const auto isWordy = [](const Token& token) { return token.isWord() || token.isNamed(); };
    if (!std::ranges::all_of(text, isWordy) || pattern.matches(text, pattern.tokens))
        return {};
    const bool marked = std::ranges::any_of(text.first(text.size() - 1), &Token::mark);
    std::vector<Label> labels{Label::none};
    for (const Token& token : text) {
        labels.back() = std::max(labels.back(), labelOf(token.text));
        if (&token != &text.back() && (marked ? token.mark != 0 : token.spaced))
            labels.push_back(Label::none);
    }
    const std::size_t values = valuesOf(pattern.tokens).size();
    if (labels.size() > values && text.front().mark == '|') // further columns hold remarks
        labels.resize(values);
    const bool lacksPeg = pattern.isBare() && marked && labels.size() == values + 1 &&
                          labels.back() == Label::to && text.front().hasMark(",;");
    const bool fits = (labels.size() == values || lacksPeg) && std::ranges::count(labels, Label::from) == 1 &&
                      std::ranges::count(labels, Label::to) == 1;
    return fits ? labels : std::vector<Label>{};
}

Row rowOf(const Line& line, Tokens part) {
    std::string_view text = line.text;
    if (text.size() > 2 * quotedCharacters && !part.empty())
        text = text.substr(part.front().begin,
                           std::min(part.back().end - part.front().begin, 8 * quotedCharacters));
    return {valuesOf(part), line.number, std::string(text)};
}

void takeMoves(Meaning& meaning, const Line& line, const MoveFinder& found) {
    for (const Tokens move : found.moves())
        meaning.rows.push_back(rowOf(line, move));
    const Tokens after = line.goesOn ? Tokens() : found.after();
    meaning.kind = Meaning::Kind::moves;
    meaning.cues = cuesOf(found.before());
    meaning.cues.goingOn = meaning.cues.goingOn || line.text.find("+=") < found.moves()[0][0].begin;
    const auto wordsBefore = std::ranges::count_if(found.before(), &Token::isWord);
    const bool titled = wordsBefore > 0 && found.moves().size() > 2 && found.before().back().mark == ':';
    meaning.introduced = wordsBefore > leadInWords || titled;
    meaning.plain = onlyBrackets(found.before()) && onlyBrackets(after);
    for (std::size_t i = 1; i < found.moves().size(); ++i)
        meaning.plain = meaning.plain && found.moves()[i - 1].end() == found.moves()[i].begin();
    meaning.opens = depthAfter(found.before()) > 0;
    meaning.closes = depthAfter(after) < 0;
    meaning.omits = !after.empty() && after.front().kind == Token::Kind::ellipsis;
    if (line.goesOn && !found.after().empty())
        meaning.unreadFrom = found.after().front().begin;
}

/// One move that is a title, as in "Goal: A -> C", a few words of a paragraph, or a piece of other data.
bool isOnlyMentioned(Tokens text, const MoveFinder& found, const Pattern& pattern) {
    constexpr std::ptrdiff_t paragraphWords = 30;
    const bool inParagraph = pattern.has(&Token::isWord) &&
                             std::ranges::count_if(text, &Token::isWord) > paragraphWords &&
                             namesAJourney(found.after());
    const bool title = hasCue(found.before(), Cue::task) && valuesOf(pattern.tokens).size() == 2;
    const bool amongBrackets = !pattern.has(&Token::isWord) && !pattern.has(&Token::isArrow) &&
                               std::ranges::count_if(found.after(), &Token::isOpen) > 1 &&
                               !isBoardDump(found.after()) &&
                               std::ranges::none_of(found.after(), &Token::isWord);
    return found.moves().size() == 1 && (inParagraph || title || amongBrackets);
}

/// Of a line that has the pattern in it, among things that may not be passed over.
Likeness likenessOfCrowded(Tokens text, const MoveFinder& found, const Pattern& pattern) {
    const bool mostlyMoves = 2 * found.moves().size() * pattern.tokens.size() >= text.size();
    if (found.moves().size() > 2 && mostlyMoves)
        return Likeness::strong;
    if (movesSeveralDiscs(found.before(), pattern))
        return Likeness::none;
    if (!pattern.isBare())
        return mostlyMoves ? Likeness::strong : Likeness::faint;
    const bool oneWordFollows = found.before().empty() && std::ranges::count_if(text, &Token::isWord) == 1;
    return oneWordFollows ? Likeness::strong : Likeness::none;
}

bool readReworded(Meaning& meaning, const Line& line, Tokens text, const Pattern& pattern) {
    if (!pattern.has(&Token::isWord) || line.goesOn || movesSeveralDiscs(text, pattern))
        return false;
    const MoveFinder reworded(text, pattern, pattern.core());
    const auto ownWords = std::ranges::count_if(pattern.tokens, &Token::isWord);
    if (reworded.moves().size() == 1 && reworded.fitsAround(ownWords + 1, false))
        takeMoves(meaning, line, reworded);
    else if (differsInWordsLeftOut(text, pattern) && !hasCue(text, Cue::denial) && namesAJourney(text))
        meaning.rows.push_back(rowOf(line, text));
    else
        return false;
    meaning.kind = Meaning::Kind::reworded;
    meaning.likeness = meaning.heading ? Likeness::faint : std::max(likeness(text, pattern), Likeness::faint);
    return true;
}

bool readMoves(Meaning& meaning, const Line& line, Tokens text, const Pattern& pattern) {
    const MoveFinder found(text, pattern, pattern.tokens);
    if (found.moves().empty())
        return readReworded(meaning, line, text, pattern);
    if (!found.fitsAround(leadInWords, line.goesOn) || isOnlyMentioned(text, found, pattern)) {
        meaning.likeness = likenessOfCrowded(text, found, pattern);
        return false;
    }
    takeMoves(meaning, line, found);
    if (meaning.heading && !pattern.heading && meaning.rows.size() == 1) {
        meaning.kind = Meaning::Kind::reworded;
        meaning.likeness = Likeness::strong;
    }
    return true;
}

bool showsNoMove(const Line& line, Tokens text, const Pattern& pattern) {
    const bool struckOut = text::trim(line.text).ends_with("~~");
    const bool startsWithMove = pattern.matches(text, pattern.tokens) && !pattern.tokens.front().isOpen();
    return struckOut || (isBoardDump(text) && !startsWithMove);
}

void readProse(Meaning& meaning, Tokens text, const Pattern& pattern) {
    meaning.cues = cuesOf(text);
    meaning.likeness = std::max(meaning.likeness, likeness(text, pattern));
    const bool statesTask =
        pattern.has(&Token::isWord) ? isCue(text.front().text, Cue::task) : hasCue(text, Cue::task);
    if (meaning.cues.example || statesTask || hasCue(text, Cue::denial) ||
        (meaning.heading && meaning.likeness == Likeness::faint))
        meaning.likeness = Likeness::none;
}

} // namespace

Quote Row::quote() const {
    const std::string spaced = text::replaceAll(text::plainLineEnds(text), "\t", " ");
    return {line, text::shorten(text::printable(text::trim(spaced)), quotedCharacters)};
}

bool isHeading(std::string_view line) {
    line = text::trim(line);
    const bool bold = line.size() > 4 && line.starts_with("**") && line.find("**", 2) + 3 >= line.size();
    return bold || line.starts_with('#') || line.starts_with("//") || line.ends_with(':');
}

Meaning meaningOf(const Line& line, Tokens text, const Pattern& pattern) {
    using Kind = Meaning::Kind;
    Meaning meaning{.heading = isHeading(line.text), .unreadFrom = line.text.size()};
    meaning.title = hasCue(text, Cue::task) || hasCue(text, Cue::outcome);
    const auto first = std::ranges::find_if_not(text, &Token::isBracket);
    if (first == text.end()) {
        meaning.kind = Kind::blank;
        meaning.plain = text::trim(line.text).find_first_not_of("[](){}, \t") == std::string_view::npos;
    } else if (first->kind == Token::Kind::ellipsis) {
        meaning.kind = Kind::omission;
    } else if (meaning.labels = headerLabels(text, pattern); !meaning.labels.empty()) {
        meaning.kind = Kind::header;
        meaning.plain = true;
    } else if (showsNoMove(line, text, pattern)) {
        meaning.kind = Kind::dump;
    } else if (readMoves(meaning, line, text, pattern)) {
        return meaning;
    } else {
        readProse(meaning, text, pattern);
    }
    meaning.rows.push_back(rowOf(line, text));
    meaning.opens = depthAfter(text) > 0 && text.back().isOpen();
    meaning.closes = depthAfter(text) < 0 && text.back().isClose();
    return meaning;
}

} // namespace hanoi::checker
