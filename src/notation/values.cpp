#include "notation/values.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace hanoi {

Result<Count> parseCount(std::string_view what, std::string_view written) {
    if (auto count = Count::parse(text::folded(text::trim(written))))
        return std::move(*count);
    return fail(Fault::notANumber, {{"what", what}, {"text", written}});
}

Result<std::uint64_t> parseNumber(std::string_view what, std::string_view written, std::uint64_t least,
                                  std::uint64_t most) {
    HANOI_TRY(count, parseCount(what, written));
    if (count < least || count > most)
        return fail(Fault::outOfRange, {{"what", what}, {"text", written}, {"least", least}, {"most", most}});
    return count.atMost(most);
}

Result<std::size_t> parseSize(std::string_view what, std::string_view written, std::size_t least,
                              std::size_t most) {
    return parseNumber(what, written, least, most).map([](std::uint64_t number) {
        return static_cast<std::size_t>(number);
    });
}

Result<std::size_t> parseChoice(std::string_view what, std::string_view written,
                                std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, text::folded(text::trim(written)));
    if (found != choices.end())
        return static_cast<std::size_t>(found - choices.begin());
    const std::vector<std::string> names(choices.begin(), choices.end());
    return fail(Fault::unknownChoice,
                {{"what", what}, {"text", written}, {"choices", text::join(names, ", ")}});
}

Result<RuleSet> parseRuleSet(std::string_view written) {
    return parseEnum<RuleSet>("rules", written, ruleSetNames);
}

std::string_view nameOf(RuleSet set) {
    return ruleSetNames.at(static_cast<std::size_t>(set));
}

std::string_view nameOf(Reason reason) {
    constexpr std::array<std::string_view, 8> names{"no-such-peg",    "no-such-disc",     "empty-peg",
                                                    "disc-elsewhere", "disc-covered",     "same-peg",
                                                    "not-allowed",    "larger-on-smaller"};
    return names.at(static_cast<std::size_t>(reason));
}

} // namespace hanoi
