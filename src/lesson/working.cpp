#include "lesson/working.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "notation/values.hpp"

namespace hanoi::lesson {

std::array<Domino, 7> rowOf(Dominoes dominoes) {
    const bool all = dominoes == Dominoes::all;
    const bool supposed = dominoes >= Dominoes::supposed;
    return {{{"1", dominoes >= Dominoes::first},
             {"2", all},
             {"3", all},
             {},
             {"k", supposed, supposed && !all},
             {"k+1", dominoes >= Dominoes::next},
             {}}};
}

Result<std::vector<Dominoes>> parseDominoes(std::string_view written) {
    constexpr std::array<std::string_view, 5> names{"standing", "first", "supposed", "next", "all"};
    std::vector<Dominoes> states;
    for (const std::string_view word : text::split(written, ' ')) {
        HANOI_TRY(state, parseEnum<Dominoes>("dominoes", word, names));
        states.push_back(state);
    }
    return states;
}

WorkingView workingAfter(const Working& working, std::size_t tasksDone) {
    WorkingView view;
    if (!working.dominoes.empty())
        view.dominoes = working.dominoes[std::min(tasksDone, working.dominoes.size() - 1)];
    std::size_t answers = 0;
    for (std::string line : working.lines) {
        const auto gap = line.find('[');
        const bool open = gap != std::string::npos && answers++ == tasksDone;
        if (open)
            line.replace(gap, line.find(']') - gap, "?");
        std::erase_if(line, [](char sign) { return sign == '[' || sign == ']'; });
        const auto relation = std::min(line.find_first_of("<>="), line.size());
        view.lines.push_back(
            {parseFormula(line.substr(0, relation)), parseFormula(line.substr(relation)), open});
        if (open)
            break;
    }
    return view;
}

} // namespace hanoi::lesson
