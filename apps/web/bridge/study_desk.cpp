#include "bridge/study_desk.hpp"

#include <set>

#include "bridge/commands.hpp"
#include "bridge/pictures.hpp"
#include "bridge/view_json.hpp"
#include "formats/verdicts.hpp"
#include "scene/figures/miniature.hpp"
#include "words/problems.hpp"

namespace hanoi::web {

namespace {

/// A file as the shell has decoded it, with its size and its first bytes.
Result<std::string> textIn(const Json& file, std::size_t mostBytes) {
    if (const auto problem = problemNamed(field<std::string>(file, "fault")))
        return tl::unexpected(*problem);
    if (indexIn(file, "size") > mostBytes)
        return fail(Fault::fileTooLarge, {{"most", mostBytes}});
    std::string head;
    for (const Json& byte : file.value("head", Json::array()))
        head += static_cast<char>(byte.get<int>());
    HANOI_CHECK(study::refuseWorkbook(head));
    return field<std::string>(file, "text");
}

} // namespace

study::WrittenPlan planIn(const Json& message) {
    const auto given = [&message](const char* key) {
        const auto value = field<std::string>(message, key);
        return value.empty() ? std::nullopt : std::optional(value);
    };
    return {field<std::string>(message, "text"), given("stopAfter"), given("shuffle")};
}

Json StudyDesk::preview(const Json& message) {
    const auto file = field<std::string>(message, "file");
    const study::WrittenPlan written = planIn(message);
    auto read = inFile(file, textIn(message, limits::planBytes)).and_then([&](const std::string& /*text*/) {
        return study::readPlan(written, file);
    });
    plan_ = read ? std::move(*read) : study::Plan();
    Json previews = Json::array();
    const std::size_t first = indexIn(message, "first");
    for (std::size_t at = first; at < std::min(first + indexIn(message, "count"), plan_.trials.size());
         ++at) {
        const auto [title, facts, instructions, warning] = app::previewOf(plan_.trials[at]);
        previews.push_back(
            {{"title", title}, {"facts", facts}, {"instructions", instructions}, {"warning", warning}});
    }
    return {{"message", jsonOf(read ? app::summaryOf(plan_) : words::warning(read.error()))},
            {"trials", plan_.trials.size()},
            {"previews", previews},
            {"forPage", read ? study::forPage(written) : ""}};
}

Json StudyDesk::collect(const Json& message) {
    study::Collection trials(study::Sheet::trials);
    study::Collection moves(study::Sheet::moves);
    for (const Json& file : message["files"]) {
        const auto content = textIn(file, limits::documentBytes);
        trials.add(field<std::string>(file, "file"), content);
        moves.add(field<std::string>(file, "file"), content);
    }
    const auto csvOf = [](const study::Collection& all) {
        return all.rows() > 0 ? forExcel(all.joined()) : "";
    };
    std::set<std::string> problems;
    for (const study::Collection* all : {&trials, &moves})
        for (const Problem& problem : all->problems())
            if (problem.fault != Fault::noResults || trials.rows() + moves.rows() == 0)
                problems.insert(words::explain(problem));
    return {{"message", jsonOf(app::summaryOf(trials))},
            {"problems", problems},
            {"trials", csvOf(trials)},
            {"moves", csvOf(moves)}};
}

scene::Scene StudyDesk::draw(bool isGoal, std::size_t trial, scene::Size size,
                             const scene::Theme& theme) const {
    if (trial >= plan_.trials.size())
        return {};
    const Puzzle& puzzle = plan_.trials[trial].setup.puzzle();
    return isGoal
               ? drawGoal(puzzle, 0, size, theme)
               : scene::drawMiniature(puzzle.rules(), puzzle.start(), {0, 0, size.width, size.height}, theme);
}

} // namespace hanoi::web
