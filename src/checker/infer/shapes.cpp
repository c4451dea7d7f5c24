#include "checker/infer/shapes.hpp"

#include <map>
#include <set>

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

/// Where words or arrows show the way, the other words may vary.
std::size_t shapeOf(const Phrase& phrase) {
    const bool byLabels = phrase.journey || phrase.tuple;
    std::size_t shape = byLabels ? 2U * phrase.values + (phrase.call ? 1U : 0U) : phrase.wording;
    if (phrase.journey)
        shape =
            hashed(shape, 1 + countOf(Tokens(phrase.tokens).first(phrase.journey->end()), &Token::isValue));
    for (const Token& token : phrase.tokens)
        if (token.isValue())
            shape = hashed(shape, 4 * static_cast<std::size_t>(token.label) + (token.isNamed() ? 1U : 0U) +
                                      (phrase.words == 0 && !byLabels && &token != &phrase.tokens.back()
                                           ? 64U * static_cast<unsigned char>(token.mark)
                                           : 0U));
    return shape;
}

bool mayBeMove(const Phrase& phrase) {
    constexpr std::size_t mostWords = 32;
    constexpr std::size_t mostValues = 12;
    if (phrase.kind != Phrase::Kind::text || phrase.values < 2 || phrase.values > mostValues ||
        phrase.broken || phrase.words > mostWords || phrase.call || phrase.senses.has(Sense::error))
        return false;
    const Tokens subject =
        Tokens(phrase.tokens).first(phrase.journey ? phrase.journey->end() : phrase.tokens.size());
    if (phrase.several || countOf(subject, [](const Token& word) { return word.says(Sense::denial); }) > 0)
        return false;
    const bool namesDisc = phrase.senses.has(Sense::disc) || !phrase.size.none();
    const bool title = phrase.titled || phrase.senses.has(Sense::task, Sense::via) ||
                       (phrase.heading && phrase.words > 0 && !phrase.senses.has(Sense::order, Sense::step));
    return phrase.repeats >= 3 ? !phrase.titled || phrase.repeats > 3
                               : !phrase.senses.has(Sense::example) && (namesDisc || !title);
}

bool isSameMove(const Row& one, const Row& other) {
    return one.from == other.from && one.to == other.to &&
           (!one.disc || !other.disc || one.disc == other.disc || one.guessed || other.guessed);
}

/// A move that is said twice in different words, as a heading and its line or a command and its answer are.
void markEchoes(std::span<Phrase* const> moves) {
    std::vector<std::pair<Phrase*, Phrase*>> twins;
    std::unordered_map<std::size_t, std::size_t> times;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        Phrase* one = moves[i - 1];
        Phrase* next = moves[i];
        const bool setOff = one->heading != next->heading;
        if ((one->wording != next->wording || setOff) && isSameMove(*one->move, *next->move) &&
            (setOff || next->where.line <= one->where.line + 4)) {
            twins.emplace_back(one, next);
            ++times[one->wording];
            ++times[next->wording];
        }
    }
    const auto isHabit = [&](const Phrase* twin) {
        return times[twin->wording] >= 2 && 2 * times[twin->wording] > twin->repeats;
    };
    const auto worth = [](const Phrase* twin) {
        return std::tuple(twin->repeats, !twin->heading, twin->move->disc.has_value(), twin->words);
    };
    for (const auto& [one, next] : twins) {
        const bool nested =
            one->heading != next->heading || (one->indent != next->indent && one->repeats < 3 &&
                                              next->repeats >= 3 && one->indent < next->indent);
        const bool sameLine = one->where.line == next->where.line && one->notation() != next->notation();
        if (!one->echo && (nested || sameLine || isHabit(one) || isHabit(next) || moves.size() == 2))
            (worth(one) < worth(next) ? one : next)->echo = true;
    }
}

/// Rows of a picture or a trace may look like moves. They keep coming between moves that show their way.
void dropInterleaved(std::span<Phrase* const> moves) {
    std::map<std::size_t, std::size_t> returns;
    for (std::size_t i = 1; i < moves.size(); ++i)
        if (moves[i - 1]->journey && !moves[i]->journey && moves[i - 1]->repeats >= 3 &&
            moves[i]->where.line <= moves[i - 1]->where.line + 12)
            ++returns[moves[i]->wording];
    for (Phrase* phrase : moves)
        if (!phrase->journey && returns[phrase->wording] >= 3 && !phrase->senses.has(Sense::order))
            phrase->move.reset();
}

std::vector<Phrase*> movesAmong(std::span<Phrase> phrases) {
    std::vector<Phrase*> moves;
    for (Phrase& phrase : phrases)
        if (phrase.move)
            moves.push_back(&phrase);
    return moves;
}

} // namespace

bool Shapes::isUsualPeg(const std::string& name, const Phrase& phrase) const {
    const auto pegs = static_cast<std::int64_t>(options_.outline.pegs.value_or(phrase.repeats < 3 ? 4 : 6));
    if (std::ranges::find(options_.pegNames, name, fold) != options_.pegNames.end())
        return true;
    if (text::isDigit(name.back())) {
        const std::int64_t number = Token{.text = name}.value();
        return number >= -1 && number <= pegs;
    }
    const bool capitals =
        countOf(phrase.tokens, [](const Token& one) { return one.isLetter() && one.capital; }) > 1;
    return name.size() > 1 || name[0] - 'a' < pegs ||
           ((capitals || phrase.words == 0) &&
            std::string_view("lmrstxyz").find(name) != std::string_view::npos);
}

Shapes::Trust Shapes::trustInJourney(const Phrase& sample, bool recurs, bool usualPegs) {
    if (recurs || sample.senses.has(Sense::disc) || !sample.size.none() || sample.inTable)
        return Trust::full;
    const Tokens target = Tokens(sample.tokens).subspan(sample.journey->to);
    if (target.size() > 1 && target[0].isNumber() && target[0].mark == 0 && target[1].isWord() &&
        !target[0].calledPeg)
        return Trust::none; // "2 to 3 hours"
    if (usualPegs && (sample.words <= 3 || sample.senses.has(Sense::order, Sense::motion)))
        return Trust::full;
    return usualPegs || sample.senses.has(Sense::order) || sample.words == 0 ? Trust::alone : Trust::none;
}

/// Any text has phrases that recur, and some that lead from one thing to another.
Shapes::Trust Shapes::trustIn(std::span<Phrase* const> rows) const {
    const Phrase& sample = *rows.front();
    std::set<std::string> left;
    std::set<std::string> names;
    std::size_t usual = 0;
    std::size_t staying = 0;
    for (const Phrase* row : rows) {
        const Row& move = *row->move;
        left.insert(move.from);
        names.insert({move.from, move.to});
        usual += isUsualPeg(move.from, *row) && isUsualPeg(move.to, *row) ? 1U : 0U;
        staying += move.from == move.to ? 1U : 0U;
    }
    const bool mostlyUsual = 2 * usual > rows.size();
    const bool recurs = rows.size() >= 3 && names.size() <= limits::pegs &&
                        (mostlyUsual || (names.size() < rows.size() && 2 * left.size() >= names.size()));
    if (sample.journey)
        return trustInJourney(sample, recurs, mostlyUsual);
    if (recurs && left.size() > 1 && 2 * staying < rows.size())
        return Trust::full;
    if (sample.tuple && usual > 0 && sample.tokens.front().isOpen() && sample.words == 0)
        return Trust::full;
    const bool capital =
        countOf(sample.tokens, [](const Token& one) { return one.isLetter() && one.capital; }) > 1;
    const bool worded = sample.words <= 10 && (capital || sample.move->disc || sample.tuple ||
                                               sample.senses.has(Sense::disc, Sense::order));
    const bool usualPart = mostlyUsual || (usual > 0 && options_.outline.pegs);
    return usualPart && (sample.words == 0 || worded) ? Trust::alone : Trust::none;
}

Shapes::Trust Shapes::readGroup(std::size_t shape, std::span<Phrase* const> rows) {
    const auto columns = findColumns(rows);
    for (Phrase* row : rows)
        if (columns)
            row->move = rowOf(*row, *columns);
        else if (rows.size() >= 3)
            row->unclear = columns.error();
    const Trust trust = columns ? trustIn(rows) : Trust::none;
    if (trust == Trust::full && rows.size() >= settlingRows)
        settled_.emplace(shape, *columns);
    if (trust == Trust::none)
        for (Phrase* row : rows)
            row->move.reset();
    return trust;
}

bool Shapes::read(std::span<Phrase> phrases) {
    std::unordered_map<std::size_t, std::size_t> repeats;
    for (const Phrase& phrase : phrases)
        ++repeats[phrase.wording];
    std::map<std::size_t, std::vector<Phrase*>> groups;
    std::size_t prose = 0;
    for (Phrase& phrase : phrases) {
        phrase.repeats = repeats[phrase.wording];
        phrase.echo = false;
        prose += phrase.kind == Phrase::Kind::text || phrase.kind == Phrase::Kind::code ? 1U : 0U;
        if (phrase.kind == Phrase::Kind::board)
            continue;
        phrase.move.reset();
        phrase.unclear.reset();
        if (!readSettled(phrase) && mayBeMove(phrase))
            groups[shapeOf(phrase)].push_back(&phrase);
    }
    std::vector<Phrase*> alone;
    for (const auto& [shape, rows] : groups)
        if (readGroup(shape, rows) == Trust::alone)
            alone.insert(alone.end(), rows.begin(), rows.end());
    // What only might be a move counts in a text that has little else.
    const std::size_t others = movesAmong(phrases).size() - alone.size();
    if (others > 0 || prose > 2 * alone.size() + 4 || !settled_.empty())
        for (Phrase* row : alone)
            row->move.reset();
    markEchoes(movesAmong(phrases));
    for (Phrase& phrase : phrases)
        if (phrase.echo)
            phrase.move.reset();
    dropInterleaved(movesAmong(phrases));
    return !movesAmong(phrases).empty();
}

bool Shapes::readSettled(Phrase& phrase) const {
    if (settled_.empty() || !mayBeMove(phrase))
        return false;
    const auto found = settled_.find(shapeOf(phrase));
    if (found != settled_.end())
        phrase.move = rowOf(phrase, found->second);
    return phrase.move.has_value();
}

} // namespace hanoi::checker
