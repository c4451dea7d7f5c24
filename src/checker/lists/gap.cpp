#include "checker/lists/gap.hpp"

#include <array>
#include <numeric>
#include <utility>

namespace hanoi::checker {

namespace {

/// What is slightly like a move counts among the moves, and at the end of a list that lacks just one.
enum class Likeness : std::uint8_t { none, slight, faint, strong };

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
    const auto isEnd = [](const Token& token) {
        return token.isValue() ? token.label >= Label::from : token.isArrow();
    };
    const bool ofDisc = phrase.says(Sense::disc, sizeWords);
    const bool ofAny = ofDisc || countOf(phrase.tokens, &Token::isLetter) > 0;
    return (countOf(phrase.tokens, isEnd) > 0 && (ofAny || !phrase.says(Sense::step, Sense::figure))) ||
           (phrase.says(Sense::order) && (ofAny || phrase.says(Sense::to))) ||
           (phrase.says(Sense::motion) && ofDisc);
}

/// A legend, a sum or a date.
bool isCaption(Tokens text, const Phrase& move) {
    const auto isName = [](const Token& token) { return token.kind == Token::Kind::name; };
    return std::ranges::count(text, '=', &Token::mark) > 0 ||
           (countOf(text, isName) > 0 && countOf(move.tokens, isName) == 0) ||
           (text[0].isNumber() && text[0].hasMark("-/") &&
            (text[0].number > 999 || text.back().number > 999));
}

/// As under a picture, and in "Step, Move, A, B, C".
bool listsPegs(const Phrase& phrase) {
    const auto spelled = std::ranges::search(phrase.tokens, std::array{"a", "b", "c"}, {}, &Token::text);
    return !spelled.empty() && spelled[0].end < spelled[1].begin && spelled[1].end < spelled[2].begin &&
           phrase.values <= 5 && !phrase.says(wayWords) && countOf(phrase.tokens, &Token::isArrow) == 0;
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
        return phrase.repeats < 3 ? Likeness::slight : Likeness::none;
    const bool ofPicture = move.journey && !move.tuple && phrase.repeats >= 3;
    return ofPicture ? Likeness::none : Likeness::strong;
}

/// It breaks off, or is a call that has lost a peg: "move(3,?)".
bool isPartOfMove(const Phrase& phrase, const Phrase& move) {
    const bool sameCall = move.tuple && move.tokens[0].isWord() && phrase.tokens[0].isLike(move.tokens[0]) &&
                          phrase.where.text.find('(') != std::string::npos;
    return sameCall || (phrase.tokens.size() > 2 && isCutShort(phrase, move));
}

/// How much a phrase that was not read as a move of the list looks like one.
Likeness likeness(const Phrase& phrase, const Phrase& move) {
    if (phrase.kind != Phrase::Kind::text || phrase.call || phrase.several || listsPegs(phrase))
        return Likeness::none;
    if (phrase.says(Sense::error) || (phrase.inTable && move.inTable))
        return phrase.says(Sense::outcome) ? Likeness::none : Likeness::strong;
    if (phrase.words == 0)
        return likenessWithoutWords(phrase, move);
    const std::size_t length = move.tokens.size();
    const std::size_t distance =
        phrase.tokens.size() > 2 * length ? length : editDistance(phrase.tokens, move.tokens);
    const bool counter =
        phrase.tokens.size() == 2 && ((phrase.tokens[0].isWord() && phrase.tokens[1].isNumber()) ||
                                      phrase.says(Sense::figure, Sense::step));
    if (!counter && phrase.values > 0 && distance <= std::max<std::size_t>(length / 3, 1))
        return length > 2 || phrase.tokens[0].isNamed() ? Likeness::strong : Likeness::faint;
    if (isPartOfMove(phrase, move))
        return Likeness::strong;
    if (speaksOfMoving(phrase) || phrase.move || (2 * distance <= length && !counter) ||
        (move.words == 0 && phrase.words == 1 && phrase.values + 1 == move.values && !counter))
        return Likeness::faint;
    const bool twoPegs =
        countOf(phrase.tokens, &Token::isLetter) >= 2 && !phrase.says(Sense::at, Sense::empty);
    return twoPegs ? Likeness::slight : Likeness::none;
}

/// Whether it names the move's target, and no peg or disc that the move does not have.
bool commentsOn(const Phrase& phrase, const Row& move) {
    const auto isOwn = [&](const Token& token) {
        if (token.label == Label::disc)
            return !move.disc || !token.isNumber() || token.number == move.disc;
        return token.label < Label::at || token.text == move.to ||
               (token.text == move.from && token.label != Label::to);
    };
    const auto isOfMove = [&](const Token& token) {
        return token.text == move.to || token.text == move.from || token.label == Label::disc;
    };
    return std::ranges::all_of(phrase.tokens, isOwn) && std::ranges::any_of(phrase.tokens, isOfMove);
}

/// As in "Move discs 1 and 2 from B to C". In a list that is `planned`, one set apart from the moves is a
/// heading.
bool ordersSeveral(const Phrase& phrase, const Phrase& move, bool planned) {
    const Token& first = phrase.tokens.front();
    const bool ordered = first.says(Sense::order) ||
                         (phrase.journey && (phrase.says(Sense::order) || first.isLike(move.tokens.front())));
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
bool spoilsEdge(const Phrase& phrase, const Phrase& move, Edge edge) {
    const Likeness alike = likeness(phrase, move);
    const auto [first, last] = std::minmax(phrase.where.line, move.where.line);
    const bool near = last - first <= edge.reach;
    if (alike == Likeness::none || phrase.heading || phrase.titled ||
        phrase.says(Sense::outcome, Sense::example, Sense::denial) ||
        (phrase.repeats >= 3 && phrase.words > 0 && commentsOn(phrase, *move.move)))
        return false;
    const bool halfPair = phrase.tokens.size() == 1 && phrase.tokens[0].number <= 3;
    if (edge.oneShort && near && phrase.values > 0 && (alike > Likeness::slight || halfPair))
        return true;
    const bool title = phrase.says(Sense::task) || (phrase.says(Sense::via) && !phrase.says(Sense::disc));
    const bool vague = phrase.values < 2 && phrase.size == Size::none && !phrase.says(Sense::order);
    return !title && (alike == Likeness::strong || (alike == Likeness::faint && near && !vague));
}

/// As in "4 discs", "Discs: 4", "n = 4", and a "4" under "How many discs?".
bool statesDiscs(Tokens text, std::size_t i, const Phrase* above) {
    const Token& token = text[i];
    const Token& before = tokenAt(text, i - 1);
    const Token& next = tokenAt(text, i + 1);
    const bool asked = text.size() == 1 && above != nullptr;
    const Token& key = asked ? above->tokens.back() : before;
    const bool keyed = key.hasMark(":=?") &&
                       (key.text == "n" || (asked ? above->says(Sense::discs) : key.says(Sense::discs)));
    const bool range = before.isNumber() || (before.says(Sense::to) && tokenAt(text, i - 2).isNumber());
    return (token.isNumber() || token.says(Sense::cardinal)) && !range &&
           (keyed || (token.mark == 0 && next.says(Sense::discs)) ||
            (token.mark == '-' && next.says(Sense::disc)));
}

} // namespace

void Gap::add(Phrase phrase) {
    using Kind = Phrase::Kind;
    constexpr std::size_t kept = 256;
    blank = blank || phrase.kind == Kind::blank;
    if (phrase.kind == Kind::blank)
        return;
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
                          (phrase.heading && phrase.says(Sense::task));
        const auto ofMoves = [](const Token& token) {
            return token.text == "moves" || token.text == "steps";
        };
        for (std::size_t i = 0; i < phrase.tokens.size() && !phrase.says(Sense::hedge); ++i) {
            const std::int64_t discs = phrase.tokens[i].number;
            if (discs < 1 || discs > most ||
                !statesDiscs(phrase.tokens, i, &phrase == phrases.data() ? nullptr : &phrase - 1))
                continue;
            // A part of a plan is smaller than the whole, and a sum may be about any size.
            if (near && (!phrase.journey || discs > largest) &&
                (phrase.heading || countOf(phrase.tokens, ofMoves) == 0))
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
                           !phrase.says(Sense::order, Sense::to);
        const bool comment = (phrase.heading || phrase.repeats >= 3 || aside) &&
                             (phrase.words > 0 || phrase.journey) &&
                             (commentsOn(phrase, *before.move) || commentsOn(phrase, *after.move));
        const bool title = phrase.heading && alike != Likeness::strong && (phrase.values < 2 || !phrase.move);
        const bool disowns = phrase.says(Sense::retraction, Sense::elision);
        if (inStep ? alike == Likeness::strong && !comment
                   : disowns || (alike != Likeness::none && !comment && !title))
            return &phrase;
    }
    return nullptr;
}

const Phrase* Gap::doubtBefore(const Phrase& first, Edge edge) const {
    if (phrases.empty() || opens)
        return nullptr;
    const Phrase& last = phrases.back();
    const bool wasFirstStep =
        first.move->step == 2 && last.values > 0 && last.tokens.front().isLike(first.tokens.front());
    const bool several = ordersSeveral(last, first, true) && numbersItsDiscs(last) &&
                         last.where.line + 1 == first.where.line && last.journey &&
                         last.tokens[last.journey->from].text != first.move->from;
    if (wasFirstStep || several)
        return &last;
    const auto doubtful = std::ranges::find_if(phrases, [&](const Phrase& phrase) {
        const bool prompt = phrase.where.line == first.where.line && phrase.tokens.back().hasMark(":=?") &&
                            phrase.words > 0 && !phrase.tokens.back().says(wayWords) &&
                            !phrase.says(Sense::error);
        const bool title = phrase.move && phrase.words > 0 && !phrase.move->disc && !phrase.namesDisc() &&
                           !phrase.says(Sense::order);
        return (&phrase == &last || (edge.oneShort && phrase.where.line + edge.reach >= first.where.line)) &&
               !(phrase.move ? title : prompt) && spoilsEdge(phrase, first, edge);
    });
    return doubtful == phrases.end() ? nullptr : &*doubtful;
}

const Phrase* Gap::doubtAfter(const Phrase& last, Edge edge) const {
    for (const Phrase& next : phrases) {
        const bool touches = next.where.line <= last.where.line + (edge.oneShort ? edge.reach : 1);
        if (!touches && &next != phrases.data())
            break;
        const bool nextStep =
            next.tokens[0].label == Label::step && next.tokens[0].number - 1 == last.move->step;
        const bool several =
            touches && next.journey && ordersSeveral(next, last, next.where.line != last.where.line);
        if (((several || nextStep) && next.says(Sense::order)) || spoilsEdge(next, last, edge))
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
