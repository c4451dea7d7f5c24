#include "cli/numbered_text.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

namespace hanoi::cli {

namespace {

using FourDigits = std::array<char, 4>;

constexpr std::size_t tenThousand = 10'000;

const std::vector<FourDigits>& allFourDigits() {
    static const std::vector<FourDigits> all = [] {
        std::vector<FourDigits> table(tenThousand);
        std::string digits = "0000";
        for (FourDigits& entry : table) {
            digits.copy(entry.data(), entry.size());
            increment(digits);
        }
        return table;
    }();
    return all;
}

} // namespace

void increment(std::string& digits) {
    for (auto digit = digits.rbegin(); digit != digits.rend(); *digit++ = '0') {
        if (*digit != '9') {
            ++*digit;
            return;
        }
    }
    digits.insert(0, 1, '1');
}

std::string_view NumberedText::after(std::string& number) {
    if (!renumber(number))
        layOut(number);
    return text_;
}

void NumberedText::layOut(std::string& number) {
    before_ = number;
    text_.clear();
    starts_.clear();
    for (std::string_view rest = lines_; !rest.empty();) {
        const std::size_t length = rest.find('\n') + 1;
        increment(number);
        starts_.push_back(static_cast<std::uint32_t>(text_.size()));
        text_.append(number).append(rest.substr(0, length));
        rest.remove_prefix(length);
    }
}

/// Numbers only rise. So if the last new one differs from `before_` in no more than its last eight digits,
/// neither does any other, old or new.
bool NumberedText::renumber(std::string& number) {
    const std::size_t width = number.size();
    const std::size_t kept = width - std::min<std::size_t>(width, 8);
    if (width <= 4 || width != before_.size() || number.compare(0, kept, before_, 0, kept) != 0)
        return false;
    // With a 1 before it, a value keeps its zeros, and shows a carry.
    std::size_t value = std::stoul('1' + number.substr(kept));
    const std::string last = std::to_string(value + starts_.size());
    if (last.front() != '1')
        return false;

    char* const high = &text_[kept];
    char* const low = &text_[width - 4]; // in a short number, the two overlap
    for (std::span<const std::uint32_t> rest = starts_; !rest.empty();) {
        FourDigits highDigits{};
        std::to_string(value + 1).copy(highDigits.data(), 4, 1);
        const auto lowDigits = std::span(allFourDigits()).subspan((value + 1) % tenThousand);
        const std::size_t lines = std::min(rest.size(), lowDigits.size());
        for (std::size_t line = 0; line < lines; ++line) {
            const std::size_t start = rest[line];
            std::memcpy(high + start, highDigits.data(), 4);
            std::memcpy(low + start, lowDigits[line].data(), 4);
        }
        value += lines;
        rest = rest.subspan(lines);
    }
    number.replace(kept, width - kept, last, 1);
    return true;
}

} // namespace hanoi::cli
