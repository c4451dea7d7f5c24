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

Result<std::chrono::sys_days> parseDay(std::string_view written) {
    const auto parts = text::split(written, '-');
    const auto part = [&parts](std::size_t index, std::uint64_t most) {
        return static_cast<int>(parts.size() == 3 ? parseNumber({}, parts[index], 1, most).value_or(0) : 0);
    };
    const std::chrono::year_month_day day = std::chrono::year(part(0, 9999)) / part(1, 12) / part(2, 31);
    if (!day.ok() || day.year() < std::chrono::year(1) || isoDate(day) != written)
        return fail(Fault::notADay, {{"text", written}});
    return std::chrono::sys_days(day);
}

std::string isoDate(std::chrono::year_month_day day) {
    const auto padded = [](auto number, std::size_t digits) {
        const std::string written = std::to_string(number);
        return std::string(digits - std::min(digits, written.size()), '0') + written;
    };
    return padded(static_cast<int>(day.year()), 4) + '-' + padded(static_cast<unsigned>(day.month()), 2) +
           '-' + padded(static_cast<unsigned>(day.day()), 2);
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
