#include "checker/infer/peg_names.hpp"

#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

using WordSet = std::set<std::string>;

Token::Kind kindOf(const std::string& name) {
    if (name.find_first_not_of("-0123456789") == std::string::npos)
        return Token::Kind::number;
    return name.size() == 1 && text::isLetter(name[0]) ? Token::Kind::letter : Token::Kind::name;
}

PegNames numbersFrom(std::size_t first, std::size_t count = limits::pegs) {
    PegNames names;
    for (std::size_t i = 0; i < count; ++i)
        names.push_back(std::to_string(first + i));
    return names;
}

/// Two columns that draw on the same few words hold the pegs.
WordSet namesAmong(const std::vector<Tokens>& lines) {
    constexpr std::size_t mostNames = 6;
    std::vector<WordSet> columns(lines.front().size());
    for (const Tokens line : lines)
        for (std::size_t i = 0; i < line.size(); ++i)
            if ((line[i].isWord() || line[i].isNamed()) && columns[i].size() <= mostNames &&
                !line[i].says(sizeWords))
                columns[i].insert(line[i].text);
    for (std::size_t from = 0; from < columns.size(); ++from)
        for (std::size_t to = from + 1; to < columns.size() && columns[from].size() > 1; ++to) {
            WordSet names = columns[from];
            names.insert(columns[to].begin(), columns[to].end());
            const std::size_t shared = columns[from].size() + columns[to].size() - names.size();
            const auto differ = [&](Tokens line) { return line[from].text != line[to].text; };
            if (columns[to].size() > 1 && names.size() >= 3 &&
                names.size() <= std::min(mostNames, 2 * shared + 1) &&
                4 * std::ranges::count_if(lines, differ) > 3 * std::ssize(lines))
                return names;
        }
    return {};
}

void markNames(Phrase& phrase, const WordSet& names) {
    for (Token& token : phrase.tokens)
        token.kind = names.contains(token.text) ? Token::Kind::name : token.kind;
    if (!phrase.inTable)
        labelValues(phrase.tokens);
    phrase.describe();
}

/// Puts the names that a list uses in order from the left.
struct NameOrder {
    const PuzzleOutline& outline;
    std::size_t pegs = outline.pegs.value_or(outline.pegsNeeded);
    bool orderMatters = outline.start || !outline.goals.empty() || outline.rules != RuleSet::classic;
    PegNames used; ///< in order of appearance

    [[nodiscard]] bool uses(std::string_view name) const { return std::ranges::count(used, name) > 0; }
    [[nodiscard]] bool inLetters() const {
        return kindOf(used.front()) == Token::Kind::letter && !uses("ii");
    }

    [[nodiscard]] Result<PegNames> numbered(bool likelyFromZero) const {
        const bool zero = uses("0");
        const bool last = uses(std::to_string(pegs));
        if ((zero && !(last && outline.pegs)) || (likelyFromZero && (zero || !last)))
            return numbersFrom(0);
        const bool reachesLast =
            std::ranges::any_of(numbersFrom(pegs), [this](const auto& name) { return uses(name); });
        if (!zero && (reachesLast || !orderMatters))
            return numbersFrom(1);
        return fail(Fault::listPegBase, {{"fromZero", text::join(numbersFrom(0, pegs), ",")},
                                         {"fromOne", text::join(numbersFrom(1, pegs), ",")}});
    }

    [[nodiscard]] std::optional<PegNames> byPlace() const {
        const bool sides = (uses("l") || uses("r")) && !uses("a") && pegs == limits::fewestPegs;
        const std::string_view initials = uses("m") ? "lmr" : "lcr";
        PegNames names(limits::fewestPegs);
        PegNames others;
        for (const std::string& name : used) {
            const std::size_t place =
                inLetters() ? initials.substr(0, sides ? 3 : 0).find(name) + 1 : meaningOf(name).number;
            names.resize(std::max(names.size(), place));
            (place > 0 && names[place - 1].empty() ? names[place - 1] : others.emplace_back()) = name;
        }
        if (!others.empty() && std::ranges::count(names, "") > 0)
            return std::nullopt;
        names.insert(names.end(), others.begin(), others.end());
        return names;
    }

    [[nodiscard]] std::string nameWith(Sense role, std::string_view initials) const {
        for (const char initial : initials)
            if (inLetters() && uses({&initial, 1}) && !uses("b") && used.size() <= 4)
                return {initial};
        const auto found =
            std::ranges::find_if(used, [role](const auto& name) { return meaningOf(name).senses.has(role); });
        return found == used.end() ? "" : *found;
    }

    /// The source is where the options put the start, and the target where they put the goal.
    [[nodiscard]] std::optional<PegNames> byRole() const {
        const std::string source = nameWith(Sense::source, "s");
        const std::string target = nameWith(Sense::target, "dgezt");
        PegNames names(std::max(pegs, used.size()));
        const Peg last = pegAt(outline.pegs.value_or(names.size()) - 1);
        const auto start = positionAt(outline.start.value_or(Peg::a), 1).towerPeg();
        const Place otherEnd = start == last ? Peg::a : last;
        const auto goal = positionAt(outline.goals.empty() ? otherEnd : outline.goals.front(), 1).towerPeg();
        if (source.empty() || target.empty() || !start || !goal || start == goal)
            return std::nullopt;
        names[indexOf(*start)] = source;
        names[indexOf(*goal)] = target;
        for (const std::string& name : used)
            if (name != source && name != target)
                *std::ranges::find(names, "") = name;
        return names;
    }

    /// From A, or a run such as X, Y, Z.
    [[nodiscard]] std::optional<PegNames> alphabetical() const {
        PegNames letters = pegLetters(limits::pegs);
        const auto isLetter = [](const std::string& name) { return kindOf(name) == Token::Kind::letter; };
        const auto isEarly = [&](const std::string& name) {
            return isLetter(name) && std::cmp_less(name[0] - 'a', pegs);
        };
        if (inLetters() && std::ranges::any_of(used, isEarly))
            return letters;
        const auto [least, most] = std::ranges::minmax(used);
        const std::size_t run = outline.pegs.value_or(std::max(pegs, used.size()));
        if (!std::ranges::all_of(used, isLetter) || std::cmp_not_equal(most[0] - least[0] + 1, run))
            return std::nullopt;
        return PegNames(letters.begin() + (least[0] - 'a'), letters.end());
    }
};

} // namespace

Lexicon lexiconFor(const CheckOptions& options) {
    const std::size_t pegs =
        options.outline.pegs.value_or(std::max<std::size_t>(options.outline.pegsNeeded, 5));
    Lexicon lexicon{.pairLetters = options.pegNames.empty() ? "xyzd" : ""};
    for (const std::string& name : options.pegNames.empty() ? pegLetters(pegs) : options.pegNames)
        if (kindOf(name) != Token::Kind::number)
            (kindOf(name) == Token::Kind::letter ? lexicon.pairLetters : lexicon.names.emplace_back()) +=
                fold(name);
    return lexicon;
}

void discoverNames(std::span<Phrase> phrases, Lexicon& lexicon) {
    constexpr std::size_t longestMove = 20;
    std::map<std::pair<std::size_t, std::string>, std::vector<Tokens>> groups;
    const auto journeys =
        std::ranges::count_if(phrases, [](const Phrase& one) { return one.journey.has_value(); });
    for (const Phrase& phrase : phrases) {
        const Tokens text = phrase.tokens;
        if (phrase.kind != Phrase::Kind::text || text.size() < 2 || text.size() > longestMove ||
            countOf(text, &Token::isLetter) > 1 || (phrase.journey && text[phrase.journey->to].isNumber()))
            continue;
        // A title of the same length differs in its first word, unless that word is a peg.
        groups[{text.size(), text.front().isNumber() ? "0" : text.front().text}].push_back(text);
        groups[{text.size(), ""}].push_back(text);
    }
    WordSet best;
    std::size_t mostLines = 2;
    for (const auto& [key, group] : groups)
        if (WordSet names = group.size() > mostLines ? namesAmong(group) : WordSet();
            !names.empty() && (best.empty() || names.size() <= best.size())) {
            best = std::move(names);
            mostLines = group.size();
        }
    const auto isKnown = [](const std::string& name) {
        return name.size() == 1 || meaningOf(name).senses.has(Sense::side, roleWords);
    };
    if (best.empty() || std::ranges::count_if(best, isKnown) >= 3 || std::cmp_greater(journeys, mostLines))
        return;
    lexicon.names.assign(best.begin(), best.end());
    for (Phrase& phrase : phrases)
        markNames(phrase, best);
}

Result<PegNames> pegNamesIn(std::span<const Row> rows, const CheckOptions& options) {
    NameOrder order{options.outline};
    PegNames& used = order.used;
    for (const Row& row : rows)
        for (const std::string& name : {row.from, row.to})
            if (!order.uses(name) && used.size() < limits::pegs)
                used.push_back(name);
    const auto failure = [&](Fault fault) { return fail(fault, {{"names", text::join(used, ", ")}}); };
    if (const PegNames& given = options.pegNames; !given.empty()) {
        const auto isUsed = [&](const std::string& name) { return order.uses(fold(name)); };
        if (std::ranges::none_of(given, isUsed) && kindOf(given.front()) != kindOf(used.front()))
            return failure(Fault::listUnknownPeg);
        return given;
    }
    if (PegNames signs{"-1", "0", "1"}; std::ranges::is_permutation(used, signs))
        return signs;
    // `hanoi solve --format json` counts from 0, also in a solution that never visits the first peg.
    const bool skipsFirstPeg =
        !options.outline.pegs && used.size() >= order.pegs && !order.uses("0") && !order.uses("1");
    if (kindOf(used.front()) == Token::Kind::number && (!skipsFirstPeg || rows.front().compact))
        return order.numbered(rows.front().compact);
    for (const auto& names : {order.byPlace(), order.byRole(), order.alphabetical()})
        if (names)
            return *names;
    if (order.orderMatters || used.size() > options.outline.pegs.value_or(limits::pegs))
        return failure(Fault::listPegOrder);
    std::stable_partition(used.begin() + 1, used.end(),
                          [&](const auto& name) { return name != rows.back().to; });
    return used;
}

} // namespace hanoi::checker
