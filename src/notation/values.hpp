#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/problem.hpp"
#include "rules/count.hpp"
#include "rules/rules.hpp"
#include <chrono>

/// Numbers and names as users write them. `what` names the option or field in an error.
namespace hanoi {

Result<Count> parseCount(std::string_view what, std::string_view written);
Result<std::uint64_t> parseNumber(std::string_view what, std::string_view written, std::uint64_t least,
                                  std::uint64_t most);
Result<std::size_t> parseSize(std::string_view what, std::string_view written, std::size_t least,
                              std::size_t most);

/// YYYY-MM-DD, from the year 1 on.
Result<std::chrono::sys_days> parseDay(std::string_view written);
std::string isoDate(std::chrono::year_month_day day);

/// The index of one of `choices`, in any letter case.
Result<std::size_t> parseChoice(std::string_view what, std::string_view written,
                                std::span<const std::string_view> choices);

/// The enumerator whose name is written, given the names in the order of the enum.
template <class Enum>
Result<Enum> parseEnum(std::string_view what, std::string_view written,
                       std::span<const std::string_view> names) {
    return parseChoice(what, written, names).map([](std::size_t index) { return static_cast<Enum>(index); });
}

inline constexpr std::array<std::string_view, 3> ruleSetNames{"classic", "cyclic", "adjacent"};

Result<RuleSet> parseRuleSet(std::string_view written);
std::string_view nameOf(RuleSet set);
std::string_view nameOf(Reason reason);

} // namespace hanoi
