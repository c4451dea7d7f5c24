#pragma once

#include <functional>
#include <span>

#include "rules/count.hpp"
#include "text_art/picture.hpp"

namespace hanoi {

struct ChartOptions {
    std::size_t columns = 80;
    bool unicode = false;
    std::function<std::string(const Count&)> label = &Count::toString;
};

/// Bars from the least value to the greatest, with a ^ under each marked index. Where there are more values
/// than columns, a bar shows the greatest of its share. There must be a value.
Picture paintChart(std::span<const Count> values, std::span<const std::size_t> marked,
                   const ChartOptions& options);

} // namespace hanoi
