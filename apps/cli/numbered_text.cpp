#include "cli/numbered_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <utility>

namespace hanoi::cli {

namespace {

using FourDigits = std::array<char, 4>;

constexpr std::size_t tenThousand = 10'000;
/// So many bytes are copied by one instruction. What is copied beyond a short text is overwritten by the
/// next.
constexpr std::size_t wide = 8;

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

/// Writes a line for each of the `endings` of the number that begins with `high`, and gives their end.
char* writeLines(char* out, std::string_view high, std::span<const FourDigits> endings,
                 std::string_view line) {
    const char* in = line.data();
    if (high.size() > wide || line.size() > wide) {
        for (const FourDigits& ending : endings) {
            out = std::ranges::copy(ending, std::ranges::copy(high, out).out).out;
            out = std::copy_n(std::exchange(in, in + line.size()), line.size(), out);
        }
        return out;
    }
    std::array<char, wide> beginning{};
    high.copy(beginning.data(), wide);
#pragma GCC unroll 8
    for (const FourDigits& ending : endings) {
        std::memcpy(out, beginning.data(), wide);
        std::memcpy(out + high.size(), ending.data(), ending.size());
        std::memcpy(out + high.size() + ending.size(), in, wide);
        in += line.size();
        out += high.size() + ending.size() + line.size();
    }
    return out;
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

NumberedText::NumberedText(std::string_view lines) : text_(std::string(lines) + std::string(wide, ' ')) {
    for (; !lines.empty(); ++lines_) {
        const std::size_t length = lines.find('\n') + 1;
        if (runs_.empty() || runs_.back().length != length)
            runs_.push_back({0, length});
        ++runs_.back().lines;
        lines.remove_prefix(length);
    }
}

std::size_t NumberedText::roomAfter(const std::string& number) const {
    const std::size_t longestNumber = std::max(number.size(), std::to_string(lines_).size()) + 1;
    return text_.size() + lines_ * longestNumber + wide;
}

std::size_t NumberedText::writeAfter(std::string& number, std::span<char> room) const {
    const std::span<const FourDigits> endings = allFourDigits();
    const std::size_t highDigits = number.size() - std::min<std::size_t>(number.size(), 4);
    std::string high = number.substr(0, highDigits);
    std::size_t low = std::stoul(number.substr(highDigits));
    const char* in = text_.data();
    char* out = room.data();
    for (auto [lines, length] : runs_) {
        while (lines > 0) {
            if (++low == tenThousand) {
                increment(high);
                low = 0;
            }
            // A number below 10,000 has no leading zeros, so it goes alone.
            const std::size_t count = high.empty() ? 1 : std::min(lines, tenThousand - low);
            out = high.empty() ? std::copy_n(in, length, std::to_chars(out, out + 4, low).ptr)
                               : writeLines(out, high, endings.subspan(low, count), {in, length});
            low += count - 1;
            in += count * length;
            lines -= count;
        }
    }
    number = high.empty() ? std::to_string(low) : high.append(endings[low].data(), 4);
    return static_cast<std::size_t>(out - room.data());
}

} // namespace hanoi::cli
