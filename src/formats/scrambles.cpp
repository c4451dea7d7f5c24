#include "formats/scrambles.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/stacks_json.hpp"
#include "notation/puzzles.hpp"

namespace hanoi {

std::string csvLine(const ScrambleRow& row) {
    return fmt::format("{},{},{},{}\n", text::csvField(toCode(row.puzzle)), row.puzzle.discs(),
                       row.puzzle.rules().pegCount(), row.minimum ? row.minimum->toString() : "");
}

std::string jsonLine(const ScrambleRow& row) {
    const Rules& rules = row.puzzle.rules();
    return fmt::format(R"({{"puzzle":"{}","discs":{},"pegs":{},{}"start":{},"goal":{}}})"
                       "\n",
                       toCode(row.puzzle), row.puzzle.discs(), rules.pegCount(),
                       row.minimum ? fmt::format(R"("minimum":"{}",)", row.minimum->toString()) : "",
                       stacksJson(row.puzzle.start(), rules), stacksJson(row.nearestGoal, rules));
}

} // namespace hanoi
