#include "lesson/code/listing.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/text.hpp"

namespace hanoi::lesson::code {

namespace {

struct Syntax {
    std::string_view parameters; ///< those of move(); hanoi() has one more
    std::string_view pegType;
    std::string_view define;
    std::string_view open;
    std::string_view close;
    std::string_view end; ///< of a statement
    char quote;
    std::string_view print;
};

const Syntax& syntaxOf(Language language) {
    static constexpr std::array<Syntax, 3> all{{
        {"n, src, dst", "", "def", ":", "", "", '"', R"(print("disc", n, "from", src, "to", dst))"},
        {"int n, char src, char dst", "char ", "static void", " {", "}", ";", '\'',
         R"(System.out.printf("disc %d from %c to %c%n", n, src, dst);)"},
        {"int n, char src, char dst", "char ", "void", " {", "}", ";", '\'',
         R"(std::printf("disc %d from %c to %c\n", n, src, dst);)"},
    }};
    return all.at(static_cast<std::size_t>(language));
}

Line lineFrom(std::size_t indent, std::initializer_list<std::string_view> parts) {
    constexpr std::array<std::string_view, 9> keywords{"def", "static", "void",   "int",  "char",
                                                       "if",  "return", "public", "class"};
    std::string source;
    for (const std::string_view part : parts)
        source += part;
    Line line{indent};
    for (auto at = source.begin(); at != source.end();) {
        const auto end = text::isLetter(*at) ? std::find_if_not(at, source.end(), text::isLetter) : at + 1;
        const std::string word(std::exchange(at, end), end);
        const bool keyword = std::ranges::find(keywords, word) != keywords.end();
        if (keyword || line.tokens.empty() || line.tokens.back().keyword)
            line.tokens.push_back({word, keyword});
        else
            line.tokens.back().text += word;
    }
    return line;
}

void addStatement(Listing& listing, const Statement& statement, std::size_t index, Language language) {
    const Syntax& syntax = syntaxOf(language);
    if (statement.kind == Statement::Kind::baseCase) {
        const std::string test = "n == " + std::to_string(statement.stopsAt);
        listing.push_back(language == Language::python ? lineFrom(1, {"if ", test, ":"})
                                                       : lineFrom(1, {"if (", test, ")"}));
        listing.push_back(lineFrom(2, {"return", syntax.end}));
        return;
    }
    Line line{1, {{statement.kind == Statement::Kind::call ? "hanoi(n - 1, " : "move(n, "}}};
    for (std::size_t peg = 0; peg < statement.pegs.size(); ++peg) {
        const auto passed = statement.pegs[peg];
        line.tokens.push_back(
            {std::string(passed ? parameterNames.at(static_cast<std::size_t>(*passed)) : "?"), false,
             Slot{index, peg}});
        line.tokens.push_back({peg + 1 < statement.pegs.size() ? ", " : ")" + std::string(syntax.end)});
    }
    listing.push_back(std::move(line));
}

void addIndented(Listing& listing, std::span<const Line> lines, std::size_t levels) {
    for (const Line& line : lines)
        listing.push_back({line.indent + levels, line.tokens});
}

} // namespace

std::string Line::text() const {
    std::string whole;
    for (const Token& token : tokens)
        whole += token.text;
    return whole;
}

Listing listingOf(const Function& function, Language language) {
    const Syntax& syntax = syntaxOf(language);
    Listing listing{lineFrom(
        0, {syntax.define, " hanoi(", syntax.parameters, ", ", syntax.pegType, "aux)", syntax.open})};
    for (std::size_t index = 0; index < function.body.size(); ++index)
        addStatement(listing, function.body[index], index, language);
    std::string arguments = std::to_string(function.discs);
    for (const Peg peg : function.pegs)
        arguments += {',', ' ', syntax.quote, letterOf(peg), syntax.quote};
    listing.push_back(lineFrom(0, {syntax.close}));
    listing.push_back(lineFrom(0, {"hanoi(", arguments, ")", syntax.end}));
    return listing;
}

std::size_t lineOf(const Function& function, std::size_t statement) {
    const auto twoLined = std::ranges::count(std::span(function.body).first(statement),
                                             Statement::Kind::baseCase, &Statement::kind);
    return 2 + statement + static_cast<std::size_t>(twoLined);
}

Listing moveListing(Language language) {
    const Syntax& syntax = syntaxOf(language);
    Listing listing{lineFrom(0, {syntax.define, " move(", syntax.parameters, ")", syntax.open}),
                    lineFrom(1, {syntax.print})};
    if (!syntax.close.empty())
        listing.push_back(lineFrom(0, {syntax.close}));
    return listing;
}

Listing programOf(const Function& function, Language language) {
    const Listing shown = listingOf(function, language);
    const std::size_t level = language == Language::java ? 1 : 0;
    Listing program;
    if (language != Language::python)
        program.push_back(lineFrom(0, {language == Language::java ? "class Hanoi {" : "#include <cstdio>"}));
    addIndented(program, moveListing(language), level);
    program.emplace_back();
    addIndented(program, std::span(shown).first(shown.size() - 1), level);
    if (language == Language::python) {
        program.push_back(shown.back());
        return program;
    }
    program.emplace_back();
    program.push_back(lineFrom(
        level, {language == Language::java ? "public static void main(String[] args) {" : "int main() {"}));
    addIndented(program, std::span(shown).last(1), level + 1);
    for (std::size_t open = level + 1; open-- > 0;)
        program.push_back(lineFrom(open, {"}"}));
    return program;
}

std::string toSource(const Listing& listing) {
    std::string source;
    for (const Line& line : listing)
        source += std::string(4 * line.indent, ' ') + line.text() + '\n';
    return source;
}

} // namespace hanoi::lesson::code
