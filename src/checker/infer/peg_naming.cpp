#include "checker/infer/peg_naming.hpp"

#include "core/text.hpp"
#include "rules/stacks.hpp"

namespace hanoi::checker {

namespace {

PegNames numbersFrom(std::size_t first, std::size_t count = limits::pegs) {
    PegNames names;
    for (std::size_t i = 0; i < count; ++i)
        names.push_back(std::to_string(first + i));
    return names;
}

Token::Kind kindOf(const std::string& name) {
    if (name.find_first_not_of("-0123456789") == std::string::npos)
        return Token::Kind::number;
    return name.size() == 1 ? Token::Kind::letter : Token::Kind::name;
}

/// Puts the names that a list uses in order from the left.
class NameOrder {
public:
    NameOrder(const PuzzleOutline& outline, std::span<const Row> rows)
        : outline_(outline), pegs_(outline.pegs.value_or(outline.pegsNeeded)),
          kind_(kindOf(rows.front().from)), last_(rows.back().to) {
        for (const Row& row : rows)
            for (const std::string& name : {row.from, row.to})
                if (!uses(name) && used_.size() <= limits::pegs)
                    used_.push_back(name);
        if (kind_ == Token::Kind::letter && uses("ii"))
            kind_ = Token::Kind::name;
    }

    [[nodiscard]] Result<PegNames> check(const PegNames& given) const {
        const auto isUsed = [this](const std::string& name) { return uses(fold(name)); };
        if (std::ranges::any_of(given, isUsed) || kindOf(given.front()) == kind_)
            return given;
        return fail(Fault::listUnknownPeg, {{"names", shownNames()}});
    }

    [[nodiscard]] Result<PegNames> find(bool likelyFromZero) const {
        if (uses("-1") && uses("0") && uses("1") && used_.size() == 3)
            return PegNames{"-1", "0", "1"};
        const bool skipsFirstPeg = !outline_.pegs && used_.size() >= pegs_;
        if (kind_ == Token::Kind::number && (uses("0") || uses("1") || !skipsFirstPeg || likelyFromZero))
            return numbered(likelyFromZero);
        if (auto names = byPlace())
            return *names;
        if (auto names = byRole())
            return *names;
        const auto isEarlyLetter = [this](const std::string& name) {
            return name.front() < static_cast<char>('a' + pegs_);
        };
        if (kind_ == Token::Kind::letter && (uses("a") || std::ranges::any_of(used_, isEarlyLetter)))
            return pegLetters(limits::pegs);
        if (auto names = alphabetical())
            return *names;
        if (orderMatters() || used_.size() > outline_.pegs.value_or(limits::pegs))
            return fail(Fault::listPegOrder, {{"names", shownNames()}});
        PegNames names = used_;
        std::stable_partition(names.begin() + 1, names.end(),
                              [this](const auto& name) { return name != last_; });
        return names;
    }

private:
    [[nodiscard]] bool uses(std::string_view name) const {
        return std::ranges::find(used_, name) != used_.end();
    }
    [[nodiscard]] std::string shownNames() const { return text::join(used_, ", "); }

    [[nodiscard]] bool orderMatters() const {
        return outline_.start || !outline_.goals.empty() || outline_.rules != RuleSet::classic;
    }

    [[nodiscard]] Result<PegNames> numbered(bool likelyFromZero) const {
        const bool zero = uses("0");
        const bool last = uses(std::to_string(pegs_));
        if (zero && !(last && outline_.pegs))
            return numbersFrom(0);
        if (likelyFromZero && (zero || !last))
            return numbersFrom(0);
        const bool beyond = std::ranges::any_of(used_, [this](const std::string& name) {
            return Token{.text = name}.value() > static_cast<std::int64_t>(pegs_);
        });
        if (!zero && (last || beyond || !orderMatters()))
            return numbersFrom(1);
        return fail(Fault::listPegBase, {{"fromZero", text::join(numbersFrom(0, pegs_), ",")},
                                         {"fromOne", text::join(numbersFrom(1, pegs_), ",")}});
    }

    [[nodiscard]] std::optional<std::size_t> placeOf(const std::string& name) const {
        if (kind_ != Token::Kind::letter)
            return placeNamed(name);
        const auto place = std::string_view(uses("m") ? "lmr" : "lcr").find(name);
        const bool sides = (uses("l") || uses("r")) && !uses("a") && pegs_ == limits::fewestPegs;
        return sides && place != std::string_view::npos ? std::optional(place) : std::nullopt;
    }

    [[nodiscard]] std::optional<PegNames> byPlace() const {
        PegNames names(limits::fewestPegs);
        PegNames others;
        for (const std::string& name : used_) {
            const auto place = placeOf(name);
            if (place)
                names.resize(std::max(names.size(), *place + 1));
            if (place && names[*place].empty())
                names[*place] = name;
            else
                others.push_back(name);
        }
        if (!others.empty() && std::ranges::count(names, "") > 0)
            return std::nullopt;
        names.insert(names.end(), others.begin(), others.end());
        return names;
    }

    [[nodiscard]] std::optional<std::string> nameWith(Sense role, std::string_view initials) const {
        if (kind_ == Token::Kind::letter) {
            for (const char initial : initials)
                if (uses({&initial, 1}) && !uses("b") && used_.size() <= 4)
                    return std::string(1, initial);
            return std::nullopt;
        }
        const auto found =
            std::ranges::find_if(used_, [role](const auto& name) { return sensesOf(name).has(role); });
        return found == used_.end() ? std::nullopt : std::optional(*found);
    }

    /// The source is where the options put the start, and the target where they put the goal.
    [[nodiscard]] std::optional<PegNames> byRole() const {
        const auto source = nameWith(Sense::source, "s");
        const auto target = nameWith(Sense::target, "dgezt");
        const std::size_t pegs = outline_.pegs.value_or(std::max(pegs_, used_.size()));
        const auto towerPeg = [](const Place& place) { return positionAt(place, 1).towerPeg(); };
        const auto start = outline_.start ? towerPeg(*outline_.start) : Peg::a;
        const auto goal = outline_.goals.empty() ? pegAt(start == pegAt(pegs - 1) ? 0 : pegs - 1)
                                                 : towerPeg(outline_.goals.front());
        if (!source || !target || !start || !goal || start == goal || pegs > limits::pegs)
            return std::nullopt;
        PegNames names(std::max(pegs, used_.size()));
        names[indexOf(*start)] = *source;
        names[indexOf(*goal)] = *target;
        for (const std::string& name : used_)
            if (name != source && name != target)
                *std::ranges::find(names, "") = name;
        return names;
    }

    /// As X, Y, Z and P, Q, R.
    [[nodiscard]] std::optional<PegNames> alphabetical() const {
        if (!std::ranges::all_of(
                used_, [](const auto& name) { return name.size() == 1 && text::isLetter(name[0]); }))
            return std::nullopt;
        const auto [least, most] = std::ranges::minmax(used_);
        const std::size_t span = static_cast<std::size_t>(most.front() - least.front()) + 1;
        if (span != outline_.pegs.value_or(std::max(pegs_, used_.size())))
            return outline_.pegs && most.front() < static_cast<char>('a' + pegs_)
                       ? std::optional(pegLetters(limits::pegs))
                       : std::nullopt;
        const PegNames letters = pegLetters(limits::pegs);
        return PegNames(letters.begin() + (least.front() - 'a'), letters.end());
    }

    const PuzzleOutline& outline_;
    std::size_t pegs_;
    Token::Kind kind_;
    std::string last_;
    std::vector<std::string> used_; // in order of appearance
};

} // namespace

Result<PegNaming> PegNaming::of(const CheckOptions& options, std::span<const Row> rows) {
    const PuzzleOutline& outline = options.outline;
    const NameOrder order(outline, rows);
    // `hanoi solve --format json` counts from 0, also in a solution that never visits the first peg.
    HANOI_TRY(names,
              options.pegNames.empty() ? order.find(rows.front().compact) : order.check(options.pegNames));

    PegNaming naming;
    naming.shown_ = std::move(names);
    for (std::string& name : naming.shown_) {
        naming.folded_.push_back(fold(name));
        if (options.pegNames.empty() && name.size() == 1 && name[0] >= 'a')
            name[0] = letterOf(pegAt(static_cast<std::size_t>(name[0] - 'a')));
    }
    naming.pegs_ = outline.pegs.value_or(outline.pegsNeeded);
    naming.mostPegs_ = outline.pegs.value_or(limits::pegs);
    if (outline.rules == RuleSet::cyclic) { // the last peg leads to the first, so it must be known now
        for (const Row& row : rows) {
            naming.pegNamed(row.from);
            naming.pegNamed(row.to);
        }
        naming.mostPegs_ = naming.pegs_;
    }
    return naming;
}

Peg PegNaming::pegNamed(const std::string& name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(folded_, name) - folded_.begin());
    if (index >= std::min(folded_.size(), mostPegs_))
        return Stacks::noPeg;
    pegs_ = std::max(pegs_, index + 1);
    return pegAt(index);
}

PegNames PegNaming::names() const {
    PegNames names = shown_;
    names.resize(pegs_);
    return names;
}

} // namespace hanoi::checker
