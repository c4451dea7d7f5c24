#include "core/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace hanoi {

namespace {

/// The Levenshtein distance.
std::size_t editsBetween(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replacing = diagonal + (letter == other[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replacing, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

std::string_view withoutDashes(std::string_view name) {
    return name.substr(std::min(name.find_first_not_of('-'), name.size()));
}

} // namespace

std::optional<std::string_view> likelyMeant(std::string_view typed, std::span<const std::string_view> known) {
    const std::string word = text::toLower(withoutDashes(typed));
    const auto slips = [&](std::string_view name) {
        name = withoutDashes(name);
        return word.size() > 1 && name.starts_with(word) ? 0 : editsBetween(word, name);
    };
    const auto nearest = std::ranges::min_element(known, {}, slips);
    const std::size_t mostSlips = std::min<std::size_t>(2, word.size() / 2);
    return nearest != known.end() && slips(*nearest) <= mostSlips ? std::optional(*nearest) : std::nullopt;
}

} // namespace hanoi
