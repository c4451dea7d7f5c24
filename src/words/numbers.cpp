#include "words/numbers.hpp"

#include <fmt/format.h>

#include "catalogue/digits.hpp"
#include "core/text.hpp"
#include "lesson/temple.hpp"

namespace hanoi::words {

namespace {

constexpr std::size_t readableDigits = 30;

std::string approximate(const std::string& digits) {
    const std::string leading = std::to_string((std::stoi(digits.substr(0, 4)) + 5) / 10);
    const std::size_t carry = leading.size() - 3; // 9.995 rounds up to the next power
    return fill(tr("about {units}.{hundredths} x 10^{exponent}"), {{"units", leading.substr(0, 1)},
                                                                   {"hundredths", leading.substr(1, 2)},
                                                                   {"exponent", digits.size() - 1 + carry}});
}

} // namespace

std::string grouped(const Count& count) {
    const std::string digits = count.toString();
    return digits.size() > readableDigits ? approximate(digits) : groupDigits(digits);
}

std::string plural(std::string_view one, std::string_view many, const Count& count, Values values) {
    values.emplace_back("count", grouped(count));
    return fill(pluralForm(one, many, count), values);
}

std::string discsOnPegs(const Count& discs, const Count& pegs) {
    // Translators: It completes "{count} discs {onPegs}".
    const std::string onPegs = plural("on {count} peg", "on {count} pegs", pegs);
    return fill(pluralForm("{count} disc {onPegs}", "{count} discs {onPegs}", discs),
                {{"count", discs.toString()}, {"onPegs", onPegs}});
}

std::string pegs(std::size_t count) {
    return plural("{count} peg", "{count} pegs", count);
}

std::string date(std::chrono::year_month_day day) {
    const int year = static_cast<int>(day.year());
    return fill(year > 0 ? tr("{day} {month} {year}") : tr("{day} {month} {year} BC"),
                {{"day", static_cast<unsigned>(day.day())},
                 {"month", lesson::nameOf(day.month())},
                 {"year", year > 0 ? year : 1 - year}});
}

std::string moves(const Count& count) {
    return plural("{count} move", "{count} moves", count);
}

std::string discs(std::size_t count) {
    return plural("{count} disc", "{count} discs", count);
}

std::string bytes(const Count& count) {
    double size = count.toDouble() / 1000;
    for (const Phrase unit : {tr("{size} kB"), tr("{size} MB"), tr("{size} GB"), tr("{size} TB"),
                              tr("{size} PB"), tr("{size} EB")}) {
        if (count >= 1000 && size < 999.95)
            return fill(unit, {{"size", withDecimalMark(fmt::format("{:.1f}", size))}});
        size /= 1000;
    }
    return fill(pluralForm("{count} byte", "{count} bytes", count),
                {{"count", count < 1000 ? count.toString() : approximate(count.toString())}});
}

std::string movesWritten(const Count& written, const Count& total) {
    return plural("Written {percent}%: {written} of {count} move",
                  "Written {percent}%: {written} of {count} moves", total,
                  {{"percent", grouped(written * 100 / total)}, {"written", grouped(written)}});
}

std::string clock(Duration time) {
    const std::chrono::hh_mm_ss parts(time);
    if (parts.hours().count() == 0)
        return fmt::format("{}:{:02}", parts.minutes().count(), parts.seconds().count());
    return fmt::format("{}:{:02}:{:02}", parts.hours().count(), parts.minutes().count(),
                       parts.seconds().count());
}

} // namespace hanoi::words
