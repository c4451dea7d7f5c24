#include "checker/lists/gap.hpp"

#include <numeric>
#include <utility>

namespace hanoi::checker {

namespace {

enum class Likeness : std::uint8_t { none, faint, strong };

std::size_t editDistance(Tokens text, Tokens pattern) {
    std::vector<std::size_t> row(pattern.size() + 1);
    std::iota(row.begin(), row.end(), 0U);
    for (const Token& token : text) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (token.isLike(pattern[i - 1]) ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

/// As in "the big one goes to C" and "then move it back".
bool speaksOfMoving(const Phrase& phrase) {
    const Tokens text = phrase.tokens;
    const bool toPeg =
        countOf(text, [](const Token& token) { return token.isValue() && token.label >= Label::from; }) > 0;
    const bool ofDisc = phrase.senses.has(Sense::disc, Sense::small, Sense::medium, Sense::large);
    const bool ofPeg = countOf(text, &Token::isLetter) > 0;
    const bool ordered = phrase.senses.has(Sense::order);
    const bool counts = phrase.senses.has(Sense::step, Sense::figure) && !ofDisc && !ofPeg;
    return (toPeg && !counts) || (ordered && (ofDisc || ofPeg || phrase.senses.has(Sense::to))) ||
           (phrase.senses.has(Sense::motion) && ofDisc);
}

/// A legend, a sum, a date, or the names under a picture.
bool isCaption(Tokens text, const Phrase& move) {
    const auto isName = [](const Token& token) { return token.kind == Token::Kind::name; };
    return countOf(text, [](const Token& token) { return token.mark == '='; }) > 0 ||
           (countOf(text, isName) > 0 && countOf(move.tokens, isName) == 0) ||
           (text.size() >= 3 && text[0].text == "a" && text[1].text == "b" && text[2].text == "c") ||
           (text.front().isNumber() && text.front().hasMark("-/") && text.front().text.size() == 4);
}

/// As in "Step, Move, A, B, C".
bool namesColumns(const Phrase& phrase) {
    const Tokens text = phrase.tokens;
    return text.front().says(Sense::step, Sense::order) && phrase.values >= limits::fewestPegs &&
           !phrase.senses.has(Sense::from, Sense::to) && countOf(text, &Token::isArrow) == 0 &&
           text.back().isLetter() && text[text.size() - 3].text == "a";
}

Likeness likenessWithoutWords(const Phrase& phrase, const Phrase& move) {
    const Tokens text = phrase.tokens;
    const std::size_t names = countOf(text, &Token::isNamed);
    const bool terse = move.words == 0 || move.tuple || move.inTable;
    if (!phrase.journey && isCaption(text, move))
        return Likeness::none;
    if (countOf(text, &Token::isArrow) > 0)
        return Likeness::strong;
    if (!terse)
        return names == 2 || phrase.tuple || (phrase.move && phrase.repeats < 3) ? Likeness::faint
                                                                                 : Likeness::none;
    if (names == 0 && countOf(move.tokens, &Token::isNamed) >= 2)
        return phrase.tuple && move.tuple ? Likeness::faint : Likeness::none;
    if (text.size() == 1 && names == 0) // at either end of a list it is the total
        return phrase.repeats < 3 ? Likeness::faint : Likeness::none;
    const bool ofPicture = move.journey && !move.tuple && phrase.repeats >= 3;
    return ofPicture ? Likeness::none : Likeness::strong;
}

/// How much a phrase that was not read as a move of the list looks like one.
Likeness likeness(const Phrase& phrase, const Phrase& move) {
    if (phrase.kind != Phrase::Kind::text || phrase.call || phrase.several || namesColumns(phrase))
        return Likeness::none;
    if (phrase.senses.has(Sense::error) || (phrase.inTable && move.inTable))
        return phrase.senses.has(Sense::outcome) ? Likeness::none : Likeness::strong;
    if (phrase.words == 0)
        return likenessWithoutWords(phrase, move);
    const std::size_t length = move.tokens.size();
    const std::size_t distance =
        phrase.tokens.size() > 2 * length ? length : editDistance(phrase.tokens, move.tokens);
    const bool counter =
        phrase.tokens.size() == 2 && phrase.tokens[0].isWord() && phrase.tokens[1].isNumber();
    if (!counter && phrase.values > 0 && distance <= std::max<std::size_t>(length / 3, 1))
        return length > 2 || phrase.tokens[0].isNamed() ? Likeness::strong : Likeness::faint;
    if (phrase.tokens.size() > 2 && isCutShort(phrase, move))
        return Likeness::strong;
    const bool faint =
        speaksOfMoving(phrase) || phrase.move ||
        (move.words == 0 && phrase.words == 1 && phrase.values + 1 == move.values && !counter) ||
        (2 * distance <= length && !counter) ||
        (countOf(phrase.tokens, &Token::isLetter) >= 2 && !phrase.senses.has(Sense::at, Sense::empty));
    return faint ? Likeness::faint : Likeness::none;
}

/// Whether it names the move's target, and no peg or disc that the move does not have.
bool commentsOn(const Phrase& phrase, const Row& move) {
    const auto isOwn = [&](const Token& token) {
        if (token.label == Label::disc)
            return !move.disc || !token.isNumber() || token.value() == move.disc;
        return token.label < Label::at || token.text == move.to ||
               (token.text == move.from && token.label != Label::to);
    };
    const auto isOfMove = [&](const Token& token) {
        return token.isValue() &&
               (token.text == move.to || token.text == move.from || token.label == Label::disc);
    };
    return std::ranges::all_of(phrase.tokens, isOwn) && std::ranges::any_of(phrase.tokens, isOfMove);
}

/// As in "Move discs 1 and 2 from B to C". In a list that is `planned`, one set apart from the moves is a
/// heading.
bool ordersSeveral(const Phrase& phrase, const Phrase& move, bool planned) {
    const Token& first = phrase.tokens.front();
    const bool ordered =
        first.says(Sense::order) ||
        (phrase.journey && (phrase.senses.has(Sense::order) || first.isLike(move.tokens.front())));
    return phrase.kind == Phrase::Kind::text && phrase.several && ordered && !phrase.heading &&
           !first.says(Sense::outcome, Sense::task, Sense::figure) &&
           (!planned || (phrase.indent == move.indent && !first.says(Sense::goingOn)));
}

/// As in "discs 1 and 2", and not "2 discs".
bool numbersItsDiscs(const Phrase& phrase) {
    return std::ranges::adjacent_find(phrase.tokens, [](const Token& word, const Token& next) {
               return word.says(Sense::discs) && word.mark == 0 && next.isNumber();
           }) != phrase.tokens.end();
}

/// Prompts, titles and closing remarks may touch a list.
bool spoilsEdge(const Phrase& phrase, const Phrase& move, bool loose) {
    const Likeness alike = likeness(phrase, move);
    const auto [first, last] = std::minmax(phrase.where.line, move.where.line);
    const bool title = phrase.titled ||
                       phrase.senses.has(Sense::task, Sense::outcome, Sense::example, Sense::denial) ||
                       (phrase.senses.has(Sense::via) && !phrase.senses.has(Sense::disc));
    if (alike == Likeness::none || phrase.heading || title)
        return false;
    const bool vague = phrase.values < 2 && phrase.size.none() && !phrase.senses.has(Sense::order);
    const bool total = phrase.values < 2 && phrase.words == 0 && phrase.where.line != move.where.line;
    return alike == Likeness::strong || (last - first <= (loose ? 2U : 1U) && !vague && !total);
}

/// As in "4 discs", "Discs: 4", "n = 4", and a "4" under "How many discs?".
std::int64_t discsStatedAt(Tokens text, std::size_t i, const Phrase* before) {
    const Token& token = text[i];
    const auto number =
        token.isNumber() ? token.value() : static_cast<std::int64_t>(numberNamed(token.text).value_or(0));
    const bool nounFollows = i + 1 < text.size() && token.mark == 0 && text[i + 1].says(Sense::discs);
    const bool compound = i + 1 < text.size() && token.mark == '-' && text[i + 1].says(Sense::disc);
    const bool keyed =
        i > 0 && text[i - 1].hasMark(":=?") && (text[i - 1].says(Sense::discs) || text[i - 1].text == "n");
    const bool answers = text.size() == 1 && before != nullptr && before->tokens.back().hasMark(":=?") &&
                         (before->senses.has(Sense::discs) || before->tokens.back().text == "n");
    const bool range =
        i > 0 && (text[i - 1].isNumber() || (i > 1 && text[i - 2].isNumber() && text[i - 1].says(Sense::to)));
    return (nounFollows || compound || keyed || answers) && !range ? number : 0;
}

} // namespace

void Gap::add(Phrase phrase) {
    using Kind = Phrase::Kind;
    constexpr std::size_t kept = 256;
    if (phrase.kind == Kind::blank) {
        blank = true;
        return;
    }
    if (lines.size() < limits::skippedLines && (lines.empty() || lines.back() != phrase.where.line))
        lines.push_back(phrase.where.line);
    code = code || phrase.kind == Kind::code;
    const bool isProse = (phrase.kind == Kind::text || phrase.kind == Kind::header) && !phrase.echo;
    opens = phrase.kind == Kind::opening ||
            (opens && phrase.kind != Kind::closing && (!isProse || phrase.heading));
    if (phrase.echo || (!isProse && phrase.kind != Kind::omission))
        return;
    if (!phrases.empty() && phrases.back().where.line != phrase.where.line && phrase.words > 1)
        lastSenses = {};
    prose = prose || isProse;
    senses.add(phrase.senses);
    lastSenses.add(phrase.senses);
    if (phrases.size() == kept) {
        phrases.erase(phrases.begin() + kept / 4, phrases.end() - kept / 4);
        overflows = true;
    }
    phrases.push_back(std::move(phrase));
}

std::size_t Gap::statedDiscs() const {
    constexpr std::int64_t most = 32;
    constexpr std::uint64_t nearLines = 8;
    std::int64_t stated = 0;
    std::int64_t largest = 0;
    for (const Phrase& phrase : phrases) {
        const bool near = phrase.where.line + nearLines > phrases.back().where.line ||
                          (phrase.heading && phrase.senses.has(Sense::task));
        const Phrase* before = &phrase == phrases.data() ? nullptr : &phrase - 1;
        const auto ofMoves = [](const Token& token) {
            return token.text == "moves" || token.text == "steps";
        };
        for (std::size_t i = 0; i < phrase.tokens.size(); ++i) {
            const std::int64_t discs = discsStatedAt(phrase.tokens, i, before);
            if (discs < 1 || discs > most || phrase.senses.has(Sense::hedge))
                continue;
            // A part of a plan is smaller than the whole, and a sum may be about any size.
            if (near && (!phrase.journey || discs > largest) &&
                (countOf(phrase.tokens, ofMoves) == 0 || phrase.heading))
                stated = discs;
            largest = std::max(largest, discs);
        }
    }
    return stated == largest ? static_cast<std::size_t>(stated) : 0;
}

const Phrase* Gap::doubtBetween(const Phrase& before, const Phrase& after, bool planned) const {
    const auto& [lastStep, nextStep] = std::pair(before.move->step, after.move->step);
    const bool counted = lastStep && nextStep && before.wording == after.wording;
    const bool inStep = counted && *nextStep == *lastStep + 1;
    for (const Phrase& phrase : phrases) {
        if (phrase.kind == Phrase::Kind::omission || overflows || (counted && *nextStep == *lastStep + 2))
            return &phrase;
        if (ordersSeveral(phrase, after, planned) && (!inStep || numbersItsDiscs(phrase)))
            return &phrase;
        const Likeness alike = likeness(phrase, before);
        const bool aside = phrase.where.line == before.where.line && alike != Likeness::strong &&
                           !phrase.senses.has(Sense::order, Sense::to);
        const bool comment = (phrase.heading || phrase.repeats >= 3 || aside) &&
                             (phrase.words > 0 || phrase.journey) &&
                             (commentsOn(phrase, *before.move) || commentsOn(phrase, *after.move));
        const bool title = phrase.heading && alike == Likeness::faint && (phrase.values < 2 || !phrase.move);
        const bool disowns = phrase.senses.has(Sense::retraction, Sense::elision);
        if (inStep ? alike == Likeness::strong && !comment
                   : disowns || (alike != Likeness::none && !comment && !title))
            return &phrase;
    }
    return nullptr;
}

const Phrase* Gap::doubtBefore(const Phrase& first, bool loose) const {
    if (phrases.empty() || opens)
        return nullptr;
    const Phrase& last = phrases.back();
    const bool wasFirstStep =
        first.move->step == 2 && last.values > 0 && last.tokens.front().isLike(first.tokens.front());
    const bool prompt =
        last.where.line == first.where.line && last.tokens.back().hasMark(":=?") && !last.move;
    const bool title =
        last.move && last.words > 0 && !last.move->disc && last.size.none() && !last.senses.has(Sense::order);
    const bool several = ordersSeveral(last, first, true) && numbersItsDiscs(last) &&
                         last.where.line + 1 == first.where.line && last.journey &&
                         last.tokens[last.journey->from].text != first.move->from;
    return wasFirstStep || several || (!prompt && !title && spoilsEdge(last, first, loose)) ? &last : nullptr;
}

const Phrase* Gap::doubtAfter(const Phrase& last, bool loose) const {
    for (const Phrase& next : phrases) {
        const bool touches = next.where.line <= last.where.line + 1;
        if (!touches && &next != phrases.data())
            break;
        const bool nextStep = last.move->step && next.tokens.front().label == Label::step &&
                              next.tokens.front().value() == *last.move->step + 1 &&
                              next.senses.has(Sense::order);
        const bool several =
            touches && ordersSeveral(next, last, true) && next.journey && next.senses.has(Sense::order);
        if (several || nextStep || spoilsEdge(next, last, loose))
            return &next;
    }
    return nullptr;
}

bool isCutShort(const Phrase& phrase, const Phrase& move) {
    const Tokens text = phrase.tokens;
    if (phrase.kind != Phrase::Kind::text || text.empty() || text.size() > move.tokens.size())
        return false;
    const Token& whole = move.tokens[text.size() - 1];
    const bool total = text.size() == 1 && text[0].isNumber() && text[0].mark == 0;
    return !total && (text.back().isLike(whole) || whole.text.starts_with(text.back().text)) &&
           std::ranges::equal(text.first(text.size() - 1), Tokens(move.tokens).first(text.size() - 1),
                              &Token::isLike);
}

} // namespace hanoi::checker
