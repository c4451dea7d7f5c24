#include "lesson/temple.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "core/text.hpp"
#include "notation/values.hpp"

namespace hanoi::lesson {

namespace {

/// The year, month and day as they were written.
using DateParts = std::vector<std::string>;

using words::Phrase;
using words::tr;

// Translators: The months as they stand in a date.
constexpr std::array monthNames{tr("month", "January"), tr("month", "February"), tr("month", "March"),
                                tr("month", "April"),   tr("month", "May"),      tr("month", "June"),
                                tr("month", "July"),    tr("month", "August"),   tr("month", "September"),
                                tr("month", "October"), tr("month", "November"), tr("month", "December")};

// Translators: Another way to type each month, such as without its accents. Keep each |, also with nothing
// between.
constexpr Phrase otherMonthNames = tr("typed in a date", "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec");
// Translators: What is passed over in a typed date such as "31st of May". List any number, with spaces.
constexpr Phrase dateFillers = tr("typed in a date", "st nd rd th of");
// Translators: What marks a typed year as before year 1. List any number, with | between them.
constexpr Phrase beforeOurEra = tr("typed in a date", "BC|BCE");

/// In lower case: those of the language in use, and the English ones, which always work.
std::vector<std::string> spellingsOf(Phrase list, char separator) {
    std::vector<std::string> spellings;
    for (const std::string_view both : std::array<std::string_view, 2>{list, list.english})
        for (const std::string_view spelling : text::split(both, separator))
            spellings.push_back(text::folded(spelling));
    return spellings;
}

/// The runs of digits and of letters, without the fillers.
DateParts partsOf(std::string_view written) {
    DateParts parts{""};
    for (const char c : text::plainPunctuation(std::string(written))) {
        const bool counts = text::isDigit(c) || text::isLetter(c) || static_cast<unsigned char>(c) > 127;
        if (!parts.back().empty() && (!counts || text::isDigit(c) != text::isDigit(parts.back().back())))
            parts.emplace_back();
        if (counts)
            parts.back() += c;
    }
    std::erase(parts, "");
    for (const std::string& filler : spellingsOf(dateFillers, ' '))
        std::erase(parts, filler);
    return parts;
}

/// Replaces a month's name, or three letters or more of it, with its number.
bool readMonthName(std::string& part) {
    const auto others = text::split(otherMonthNames, '|');
    for (std::size_t month = 0; month < monthNames.size(); ++month) {
        std::vector<std::string> names = spellingsOf(monthNames.at(month), '|');
        names.push_back(month < others.size() ? text::folded(others[month]) : "");
        for (const std::string& name : names)
            if (part.size() >= 3 && !text::isDigit(part.front()) && name.starts_with(part)) {
                part = std::to_string(month + 1);
                return true;
            }
    }
    return false;
}

/// Whether the date had "BC" in it.
bool dropEra(std::string& written) {
    for (const std::string& era : spellingsOf(beforeOurEra, '|'))
        if (written.ends_with(era) || written.starts_with(era)) {
            written = text::replaceAll(written, era, "");
            return true;
        }
    return false;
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

std::string_view nameOf(std::chrono::month month) {
    return monthNames.at(static_cast<unsigned>(month) - 1);
}

Count yearsOf(const Count& seconds) {
    return seconds / static_cast<std::uint64_t>(std::chrono::seconds(std::chrono::years(1)).count());
}

std::optional<std::chrono::year_month_day> parseDate(std::string_view written) {
    std::string rest = text::folded(text::trim(written));
    const bool beforeYearOne = dropEra(rest);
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

std::optional<TwoDays> readingsOf(std::string_view written) {
    // With a dot in it, a date has its day first.
    const auto dayFirst = parseDate('.' + std::string(written));
    if (!dayFirst || parseDate(written) || text::trim(written).starts_with('-'))
        return std::nullopt;
    return TwoDays{*dayFirst, dayFirst->year() / std::chrono::month(static_cast<unsigned>(dayFirst->day())) /
                                  std::chrono::day(static_cast<unsigned>(dayFirst->month()))};
}

std::optional<std::chrono::year_month_day> dayInMonth(const TwoDays& days, std::string_view month) {
    const auto named = parseDate("2000 " + std::string(month) + " 1");
    for (const auto& day : days)
        if (named && named->month() == day.month())
            return day;
    return std::nullopt;
}

} // namespace hanoi::lesson
