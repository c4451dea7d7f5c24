#include "checker/infer/shapes.hpp"

#include <map>
#include <set>

namespace hanoi::checker {

namespace {

/// Where words or arrows show the way, the other words may vary.
std::size_t shapeOf(const Phrase& phrase) {
    const bool byLabels = phrase.journey || phrase.tuple;
    std::size_t shape = byLabels ? 2U * phrase.values + (phrase.call ? 1U : 0U) : phrase.wording;
    if (phrase.journey)
        shape =
            hashed(shape, 1 + countOf(Tokens(phrase.tokens).first(phrase.journey->end()), &Token::isValue));
    for (const Token& token : phrase.tokens) {
        const bool byMark = phrase.words == 0 && !byLabels && &token != &phrase.tokens.back();
        const std::size_t mark = byMark ? static_cast<unsigned char>(token.mark) : 0U;
        if (token.isValue())
            shape = hashed(shape, 64 * mark + 4 * static_cast<std::size_t>(token.label) +
                                      (token.isNamed() ? 1U : 0U));
    }
    return shape;
}

/// What is left of a spoiled move may run into the next one on its line.
bool isTangled(const Phrase& phrase) {
    const Tokens text = Tokens(phrase.tokens).first(phrase.journey->end());
    const auto areLoose = [](const Token& one, const Token& next) {
        return one.isLetter() && next.isLetter() && one.label == Label::none && next.label == Label::none;
    };
    return countOf(phrase.tokens, &Token::isArrow) > 1 ||
           countOf(text,
                   [](const Token& word) {
                       return word.says(Sense::from) && !word.says(Sense::source) && word.text.size() > 2;
                   }) > 1 ||
           std::ranges::adjacent_find(text, areLoose) != text.end();
}

bool mayBeMove(const Phrase& phrase) {
    constexpr std::size_t mostWords = 32;
    constexpr std::size_t mostValues = 12;
    const Tokens subject =
        Tokens(phrase.tokens).first(phrase.journey ? phrase.journey->end() : phrase.tokens.size());
    // "Move source target" reads like a header, but is one of many.
    const bool isText =
        phrase.kind == Phrase::Kind::text || (phrase.kind == Phrase::Kind::header && phrase.repeats >= 3);
    if (!isText || phrase.values < 2 || phrase.values > mostValues || phrase.words > mostWords ||
        phrase.broken || phrase.call || phrase.several || phrase.says(Sense::error) ||
        anySays(subject, Sense::denial))
        return false;
    const bool title = phrase.titled || phrase.says(Sense::task, Sense::via) ||
                       (phrase.heading && phrase.words > 0 && !phrase.says(Sense::order, Sense::step));
    return phrase.repeats >= 3 ? !phrase.titled || phrase.repeats > 3
                               : !phrase.says(Sense::example) && (phrase.namesDisc() || !title) &&
                                     !(phrase.journey && isTangled(phrase));
}

bool isUsualPeg(const Token& name, const Phrase& phrase, const CheckOptions& options) {
    const auto pegs = static_cast<std::int64_t>(options.outline.pegs.value_or(phrase.repeats < 3 ? 4 : 6));
    if (std::ranges::count(options.pegNames, name.text, fold) > 0 || name.kind == Token::Kind::name)
        return true;
    if (name.isNumber())
        return name.number >= -1 && name.number <= pegs;
    return name.text[0] - 'a' < pegs ||
           ((countOf(phrase.tokens, &Token::isCapitalLetter) > 1 || phrase.words == 0) &&
            name.text.find_first_of("lmrstxyz") == 0);
}

/// Whether phrases that can be read as moves are moves: never, only in a text that has little else, or
/// always.
enum class Trust : std::uint8_t { none, alone, full };

Trust trustInJourney(const Phrase& sample, bool usualPegs) {
    const Token& target = sample.tokens[sample.journey->to];
    if (target.isNumber() && target.mark == 0 && !target.calledPeg &&
        tokenAt(sample.tokens, sample.journey->to + 1).isWord())
        return Trust::none; // "2 to 3 hours"
    if (usualPegs && (sample.words <= 3 || sample.says(Sense::order, Sense::motion)))
        return Trust::full;
    return usualPegs || sample.says(Sense::order) || sample.words == 0 ? Trust::alone : Trust::none;
}

/// Any text has phrases that recur, and some that lead from one thing to another.
Trust trustIn(std::span<Phrase* const> rows, const Columns& columns, const CheckOptions& options) {
    const Phrase& sample = *rows.front();
    std::set<std::string> left;
    std::set<std::string> names;
    std::size_t usual = 0;
    std::size_t staying = 0;
    for (const Phrase* row : rows) {
        const Token& from = row->value(columns.from);
        const Token& to = row->value(columns.to);
        left.insert(from.text);
        names.insert({from.text, to.text});
        usual += isUsualPeg(from, *row, options) && isUsualPeg(to, *row, options) ? 1U : 0U;
        staying += from.text == to.text ? 1U : 0U;
    }
    const bool mostlyUsual = 2 * usual > rows.size();
    const bool recurs = rows.size() >= 3 && names.size() <= limits::pegs &&
                        (mostlyUsual || (names.size() < rows.size() && 2 * left.size() >= names.size()));
    if (sample.journey)
        return recurs || sample.namesDisc() || sample.inTable ? Trust::full
                                                              : trustInJourney(sample, mostlyUsual);
    if ((recurs && left.size() > 1 && 2 * staying < rows.size()) ||
        (sample.tuple && usual > 0 && sample.tokens.front().isOpen() && sample.words == 0))
        return Trust::full;
    const bool worded =
        sample.words <= 10 && (countOf(sample.tokens, &Token::isCapitalLetter) > 1 || columns.disc ||
                               sample.tuple || sample.says(Sense::disc, Sense::order));
    const bool usualPart = mostlyUsual || (usual > 0 && options.outline.pegs);
    return usualPart && (sample.words == 0 || worded) ? Trust::alone : Trust::none;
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
        const bool nested = one->heading != next->heading ||
                            (one->indent < next->indent && one->repeats < 3 && next->repeats >= 3);
        const bool sameLine = one->where.line == next->where.line && one->notation() != next->notation() &&
                              !(one->tuple && next->tuple);
        if (!one->echo && (nested || sameLine || isHabit(one) || isHabit(next) || moves.size() == 2))
            (worth(one) < worth(next) ? one : next)->echo = true;
    }
    for (Phrase* phrase : moves)
        if (phrase->echo)
            phrase->move.reset();
}

/// Rows of a picture or a trace may look like moves. They keep coming between moves that show their way.
void dropInterleaved(std::span<Phrase* const> moves) {
    std::map<std::size_t, std::size_t> returns;
    for (std::size_t i = 1; i < moves.size(); ++i)
        if (moves[i - 1]->journey && moves[i - 1]->repeats >= 3 &&
            moves[i]->where.line <= moves[i - 1]->where.line + 12)
            ++returns[moves[i]->wording];
    for (Phrase* phrase : moves)
        if (!phrase->journey && returns[phrase->wording] >= 3 && !phrase->says(Sense::order))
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

bool Shapes::read(std::span<Phrase> phrases, const CheckOptions& options) {
    std::unordered_map<std::size_t, std::size_t> repeats;
    for (const Phrase& phrase : phrases)
        ++repeats[phrase.wording];
    std::map<std::size_t, std::vector<Phrase*>> groups;
    for (Phrase& phrase : phrases) {
        phrase.repeats = repeats[phrase.wording];
        phrase.echo = false;
        if (phrase.kind == Phrase::Kind::board)
            continue;
        phrase.move.reset();
        phrase.unclear.reset();
        if (!readSettled(phrase) && mayBeMove(phrase))
            groups[shapeOf(phrase)].push_back(&phrase);
    }
    std::vector<std::pair<Phrase*, Row>> alone;
    for (const auto& [shape, rows] : groups) {
        const auto columns = Columns::of(rows);
        const Trust trust = columns ? trustIn(rows, *columns, options) : Trust::none;
        if (trust == Trust::full && rows.size() >= settlingRows)
            settled_.emplace(shape, *columns);
        for (Phrase* row : rows)
            if (trust == Trust::full)
                row->move = columns->read(*row);
            else if (trust == Trust::alone)
                alone.emplace_back(row, columns->read(*row));
            else if (!columns && rows.size() >= 3)
                row->unclear = columns.error();
    }
    const auto prose = std::ranges::count(phrases, Phrase::Kind::text, &Phrase::kind) +
                       std::ranges::count(phrases, Phrase::Kind::code, &Phrase::kind);
    if (movesAmong(phrases).empty() && settled_.empty() && prose <= 2 * std::ssize(alone) + 4)
        for (auto& [phrase, move] : alone)
            phrase->move = std::move(move);
    markEchoes(movesAmong(phrases));
    dropInterleaved(movesAmong(phrases));
    return !movesAmong(phrases).empty();
}

bool Shapes::readSettled(Phrase& phrase) const {
    const auto found =
        !settled_.empty() && mayBeMove(phrase) ? settled_.find(shapeOf(phrase)) : settled_.end();
    if (found != settled_.end())
        phrase.move = found->second.read(phrase);
    return phrase.move.has_value();
}

} // namespace hanoi::checker
