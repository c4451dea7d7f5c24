#include "words/window_pages.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/numbers.hpp"
#include "words/problems.hpp"

namespace hanoi::words {

using namespace fmt::literals;

std::string goalsPictured(std::size_t pictured, std::size_t goals) {
    if (pictured < goals)
        return fmt::format("{pictured} of {goals} goals", "pictured"_a = pictured, "goals"_a = goals);
    if (goals == 1)
        return "goal";
    return goals == 2 ? "either goal" : "any of these goals";
}

std::string pegsOf(const Rules& rules) {
    return fmt::format("{count} pegs", "count"_a = rules.pegCount());
}

std::string_view standing(const Record* record) {
    if (record == nullptr)
        return "Not yet";
    if (record->assisted)
        return "Assisted";
    return record->perfect ? "Perfect" : "Solved";
}

std::string towerStanding(std::size_t discCount, const Record* best) {
    return fmt::format("{discs}: {standing}", "discs"_a = discs(discCount), "standing"_a = standing(best));
}

std::string perfectTowers(std::size_t count) {
    if (count == 0)
        return "Solve a tower in the fewest moves to earn its star.";
    return count == 1 ? "1 tower solved perfectly"
                      : fmt::format("{count} towers solved perfectly", "count"_a = count);
}

std::string holderOf(const Record& record) {
    return record.name.empty() ? "No name" : text::printable(record.name);
}

Message savedAs(std::string_view file) {
    return {"The game is saved.", text::printable(file), Tone::success};
}

Message gameStays(const Problem& problem) {
    return {explain(problem),
            namesAnOption(problem.fault)
                ? "Your game is as it was. Options go with the command 'hanoi review FILE'."
                : "Your game is as it was.",
            Tone::warning};
}

} // namespace hanoi::words
