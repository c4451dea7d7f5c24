#include "lesson/formula.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "notation/typed.hpp"

namespace hanoi::lesson {

namespace {

/// 2ᵏ⁺¹ as 2^(k+1), if the mark is ^ and the glyphs are the raised ones.
std::string withoutScript(std::string_view typed, char mark, std::string_view glyphs) {
    constexpr std::string_view level = "0123456789+-()nk";
    const auto scripted = text::characters(glyphs);
    std::string plain;
    bool inside = false;
    for (const std::string_view character : text::characters(typed)) {
        const auto at = static_cast<std::size_t>(std::ranges::find(scripted, character) - scripted.begin());
        if (std::exchange(inside, at < level.size()) != (at < level.size()))
            plain += inside ? std::string{mark, '('} : ")";
        plain += inside ? level.substr(at, 1) : character;
    }
    return inside ? plain + ')' : plain;
}

std::string inPlainSigns(std::string_view typed) {
    std::string plain = withoutScript(text::foldedToLatin(typed), '^', "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵏ");
    plain = withoutScript(plain, '_', "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙₖ");
    for (const auto& [sign, spellings] : {std::pair{"^", "** ˆ"},
                                          {"*", "× · ⋅ ∙ x \\cdot \\times"},
                                          {"/", "÷"},
                                          {"sqrt", "√ \\sqrt"},
                                          {"-", "− –"},
                                          {"(", "{ ["},
                                          {")", "} ]"},
                                          {" ", "$"}})
        for (const std::string_view spelling : text::split(spellings, ' '))
            plain = text::replaceAll(std::move(plain), spelling, sign);
    return plain;
}

/// A comma or a full stop groups thousands where it can: 1,023 and 1.023 are whole, and 1,5 is not.
std::optional<Fraction> decimalValue(std::string_view digits) {
    const auto point = digits.find_last_of(",.");
    if (const auto whole = parseTypedNumber(digits); whole || point == std::string_view::npos)
        return whole;
    const std::string_view places = digits.substr(point + 1);
    const auto before = point == 0 ? Count(0) : parseTypedNumber(digits.substr(0, point));
    const auto after = Count::parse(places);
    if (!before || !after)
        return std::nullopt;
    return Fraction(*before) + Fraction(*after, Count::parse('1' + std::string(places.size(), '0')).value());
}

class FormulaReader {
public:
    explicit FormulaReader(std::string_view plain) : rest_(plain) {}

    std::optional<Formula> read() {
        formula_.value = sum();
        return readable_ && text::trim(rest_).empty() ? std::optional(formula_) : std::nullopt;
    }

private:
    char peek() {
        rest_ = text::trim(rest_);
        return rest_.empty() ? '\0' : rest_.front();
    }

    bool take(std::string_view word) {
        if (peek() != word.front() || !rest_.starts_with(word))
            return false;
        rest_.remove_prefix(word.size());
        last_ = word.back();
        return true;
    }

    bool take(char sign) { return take({&sign, 1}); }

    Expression sum(bool bracketed = false) {
        Expression value = product();
        std::size_t signs = 0;
        for (; peek() == '+' || peek() == '-'; ++signs)
            value = value + product();
        if (scripts_ == 0) {
            formula_.summands += signs;
            formula_.bracketedSums += bracketed && signs > 0 ? 1 : 0;
        }
        return value;
    }

    /// Not before a number, unless after a bracket: "7 7" is more likely a slip than 49.
    bool productIsImplied() {
        return peek() == '(' || text::isLetter(peek()) || (text::isDigit(peek()) && last_ == ')');
    }

    Expression product() {
        Expression value = signedPower();
        while (readable_) {
            if (take('/'))
                value = value * signedPower().inverted();
            else if (take('*') || productIsImplied())
                value = value * signedPower();
            else
                break;
        }
        return value;
    }

    Expression signedPower() {
        if (take('-'))
            return signedPower().negated();
        if (take('+'))
            return signedPower();
        const Expression base = atom();
        return take('^') ? base.raisedTo(script(&FormulaReader::signedPower)) : base;
    }

    Expression script(Expression (FormulaReader::*part)()) {
        ++scripts_;
        Expression value = (this->*part)();
        --scripts_;
        return value;
    }

    /// A formula has one variable, and one sequence.
    void note(char& known, char letter) {
        readable_ = readable_ && (known == 0 || known == letter);
        known = letter;
    }

    Expression atom() {
        if (take('(')) {
            Expression value = sum(true);
            readable_ = take(')') && readable_;
            return value;
        }
        if (take("sqrt"))
            return atom().raisedTo(Fraction(1, 2));
        if (take('n') || take('k')) {
            note(formula_.variable, last_);
            return Expression::variable();
        }
        if (take('h') || take('t')) {
            const char name = last_ == 'h' ? 'H' : 'T';
            note(formula_.sequence, name);
            take('_');
            return Expression::member(name, script(&FormulaReader::atom));
        }
        return number();
    }

    Expression number() {
        const auto spaced = text::trim(rest_.substr(0, rest_.find_first_not_of("0123456789 ")));
        const auto marked = rest_.substr(0, rest_.find_first_not_of("0123456789,."));
        const std::string_view digits =
            spaced.size() > marked.size() && parseTypedNumber(spaced) ? spaced : marked;
        rest_.remove_prefix(digits.size());
        last_ = '0';
        const auto value = decimalValue(digits);
        readable_ = readable_ && value.has_value();
        return value.value_or(Fraction());
    }

    std::string_view rest_;
    Formula formula_;
    char last_ = 0;
    std::size_t scripts_ = 0; ///< the exponents and indices that are open
    bool readable_ = true;
};

} // namespace

std::optional<Formula> readFormula(std::string_view typed) {
    if (typed.size() > limits::formulaBytes)
        return std::nullopt;
    const std::string plain = inPlainSigns(text::printable(text::split(text::folded(typed), '=').back()));
    return FormulaReader(plain).read();
}

} // namespace hanoi::lesson
