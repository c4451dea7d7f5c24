#include "lesson/code/function.hpp"

#include <algorithm>

#include "notation/values.hpp"

namespace hanoi::lesson::code {

Statement Statement::blank(Kind kind) {
    Statement statement{kind};
    if (kind != Kind::baseCase)
        statement.pegs.resize(kind == Kind::call ? 3 : 2);
    return statement;
}

bool Function::hasGaps() const {
    return std::ranges::any_of(body, [](const Statement& statement) {
        return !std::ranges::all_of(statement.pegs, [](auto peg) { return peg.has_value(); });
    });
}

std::size_t Function::lacks(Statement::Kind kind) const {
    const auto wanted = std::ranges::count(functionFor(discs).body, kind, &Statement::kind);
    return static_cast<std::size_t>(wanted -
                                    std::min(wanted, std::ranges::count(body, kind, &Statement::kind)));
}

Function functionFor(std::size_t discs, std::optional<Bug> bug) {
    using enum Parameter;
    using Kind = Statement::Kind;
    Function function{{{Kind::baseCase},
                       {Kind::call, {src, aux, dst}},
                       {Kind::move, {src, dst}},
                       {Kind::call, {aux, dst, src}}},
                      discs};
    if (!bug)
        return function;
    std::vector<Statement>& body = function.body;
    switch (*bug) {
    case Bug::wrongPeg: function.pegs = {Peg::a, Peg::b, Peg::c}; break;
    case Bug::fromToSwapped: body[2].pegs = {dst, src}; break;
    case Bug::baseCase: body[0].stopsAt = 1; break;
    case Bug::argumentsSwapped: body[3].pegs = {aux, src, dst}; break;
    case Bug::moveMisplaced: std::swap(body[2], body[3]); break;
    case Bug::callMissing: body.pop_back(); break;
    }
    return function;
}

Result<Setting> parseSetting(std::string_view written) {
    constexpr std::array<std::string_view, 3> modes{"trace", "build", "own"};
    if (const auto bug = parseEnum<Bug>("code", written, bugNames))
        return Setting{.bug = *bug};
    HANOI_TRY(mode, parseEnum<Setting::Mode>("code", written, modes));
    return Setting{mode};
}

} // namespace hanoi::lesson::code
