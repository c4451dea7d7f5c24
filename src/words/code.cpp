#include "words/code.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/numbers.hpp"

namespace hanoi::words::code {

Message describe(const lesson::code::Moment& moment) {
    using Kind = lesson::code::Moment::Kind;
    const lesson::code::Frame& passed = moment.passed;
    const auto [src, dst, aux] = passed.pegs;
    const Values values{{"n", passed.n},
                        {"from", src},
                        {"to", dst},
                        {"move", moment.moves + 1},
                        {"call", fmt::format("hanoi({}, {}, {}, {})", passed.n, letterOf(src), letterOf(dst),
                                             letterOf(aux))}};
    switch (moment.kind) {
    case Kind::call: return {fill(tr("Next: call {call}."), values)};
    case Kind::testFails: return {fill(tr("n is {n}, so this is not the base case."), values)};
    case Kind::testHolds: return {fill(tr("n is {n}: this is the base case."), values)};
    case Kind::leave: return {tr("Next: return. This frame leaves the stack.")};
    case Kind::move: return {fill(tr("Next: move disc {n} from {from} to {to}."), values)};
    case Kind::returned: return {fill(tr("{call} has returned to its caller."), values)};
    case Kind::solved:
        return {plural("The tower is on C after {count} move.", "The tower is on C after {count} moves.",
                       moment.moves),
                {},
                Tone::success};
    case Kind::unsolved: return {tr("The program has ended, but the tower is not on C."), {}, Tone::warning};
    case Kind::refused:
        return {fill(tr("Move {move} fails: disc {n} from {from} to {to}."), values),
                explain(moment.refusal.value(), Rules()), Tone::warning};
    case Kind::endless: break;
    }
    return {tr("Nothing stops the calls."), tr("A real stack would overflow."), Tone::warning};
}

std::string tally(const lesson::code::Moment& moment) {
    return fill(tr("Calls: {calls} · Most frames: {frames} · Moves: {moves}"),
                {{"calls", moment.calls}, {"frames", moment.deepest}, {"moves", moment.moves}});
}

std::string slotName(std::size_t number, std::size_t peg) {
    return fill(tr("Line {line}, peg {peg}"), {{"line", number}, {"peg", peg + 1}});
}

std::string spokenLine(std::size_t number, std::string_view source) {
    std::string said(source);
    for (const auto& [sign, word] : {std::pair{"==", tr("in code, ==", "equals")},
                                     {"-", tr("in code, -", "minus")},
                                     {"?", tr("in code, ?", "gap")}})
        said = text::replaceAll(said, sign, word);
    return fill(tr("Line {line}: {code}"), {{"line", number}, {"code", said}});
}

std::string spokenFrame(std::size_t number, std::span<const std::string> names,
                        std::span<const std::string> values) {
    std::vector<std::string> pairs(names.size());
    for (std::size_t index = 0; index < names.size(); ++index)
        pairs[index] = names[index] + ' ' + values[index];
    return fill(tr("Frame {number}: {values}."), {{"number", number}, {"values", text::join(pairs, ", ")}});
}

std::string askForMoreOutput(std::size_t lines) {
    return fill(tr("Line {line}, or check:"), {{"line", lines + 1}});
}

std::vector<std::string> typedControls() {
    std::vector<std::string> rows;
    for (const auto& [typed, effect] :
         {std::pair{"into", intoPurpose},
          {"over", overPurpose},
          {"out", outPurpose},
          {"back", backPurpose},
          {"run", runPurpose},
          {"rewind", rewindPurpose},
          {"python, java, c++", tr("Show the code in that language")},
          {"4 dst aux src", tr("In a function that you build, set line 4's pegs")},
          {"undo", tr("In a function that you build, remove the last line")}})
        rows.push_back(text::pad(typed, 19) + std::string(effect));
    return rows;
}

} // namespace hanoi::words::code
