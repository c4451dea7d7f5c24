#include "lesson/temple.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/text.hpp"
#include "notation/values.hpp"

namespace hanoi::lesson {

namespace {

/// The year, month and day as they were written.
using DateParts = std::vector<std::string>;

/// Splits at everything but letters and digits, and drops the ending of "31st".
DateParts partsOf(std::string written) {
    std::ranges::replace_if(written, [](char c) { return !text::isDigit(c) && !text::isLetter(c); }, ' ');
    DateParts parts;
    for (std::string_view part : text::split(written, ' ')) {
        for (const std::string_view ending : {"st", "nd", "rd", "th"})
            if (part.ends_with(ending) && text::isDigit(part.front()))
                part.remove_suffix(ending.size());
        if (!part.empty() && part != "of")
            parts.emplace_back(part);
    }
    return parts;
}

/// Replaces a month's name with its number.
bool readMonthName(std::string& part) {
    constexpr std::array<std::string_view, 12> names{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
    const auto* const name = std::ranges::find_if(
        names, [&](std::string_view one) { return part.size() >= 3 && one.starts_with(part); });
    if (name != names.end())
        part = std::to_string(name - names.begin() + 1);
    return name != names.end();
}

/// Puts three parts in the order year, month, day. False if that order is in doubt.
bool putYearFirst(DateParts& parts, bool dotted) {
    const bool monthFirst = readMonthName(parts[0]);
    const bool monthSecond = readMonthName(parts[1]);
    if (parts[0].size() >= 3)
        return true;
    if (parts[2].size() < 3)
        return false;
    const auto couldBeMonth = [](const std::string& part) {
        return parseNumber({}, part, 1, 12).has_value();
    };
    const bool dayFirst = monthSecond || dotted || !couldBeMonth(parts[0]) || parts[0] == parts[1];
    if (!monthFirst && !dayFirst && couldBeMonth(parts[1]))
        return false;
    parts = dayFirst && !monthFirst ? DateParts{parts[2], parts[1], parts[0]}
                                    : DateParts{parts[2], parts[0], parts[1]};
    return true;
}

} // namespace

Count yearsOf(const Count& seconds) {
    return seconds / static_cast<std::uint64_t>(std::chrono::seconds(std::chrono::years(1)).count());
}

std::optional<std::chrono::year_month_day> parseDate(std::string_view written) {
    std::string rest = text::toLower(text::trim(written));
    const bool beforeYearOne = rest.ends_with("bc") || rest.ends_with("bce");
    if (beforeYearOne)
        rest.erase(rest.rfind("bc"));
    DateParts parts = partsOf(rest);
    const bool dotted = rest.find('.') != std::string::npos;
    if (rest.starts_with('-') || (parts.size() != 1 && (parts.size() != 3 || !putYearFirst(parts, dotted))))
        return std::nullopt;
    constexpr std::array<std::uint64_t, 3> most{30'000, 12, 31};
    std::array<unsigned, 3> numbers{1, 1, 1};
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const auto number = parseNumber({}, parts[part], 1, most.at(part));
        if (!number)
            return std::nullopt;
        numbers.at(part) = static_cast<unsigned>(*number);
    }
    const auto year = static_cast<int>(numbers[0]);
    const std::chrono::year_month_day date{std::chrono::year(beforeYearOne ? 1 - year : year),
                                           std::chrono::month(numbers[1]), std::chrono::day(numbers[2])};
    return date.ok() ? std::optional(date) : std::nullopt;
}

} // namespace hanoi::lesson
