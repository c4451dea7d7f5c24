#include "lesson/translation.hpp"

#include <algorithm>

#include "catalogue/catalogue.hpp"
#include "core/text.hpp"

namespace hanoi::lesson {

namespace {

constexpr std::string_view fenceMark = "```";

std::string passage(std::string_view english) {
    return words::Phrase{"lesson", english};
}

/// The length of the "## ", "- " or "1. " that a line begins with.
std::size_t markerOf(std::string_view line) {
    const auto space = line.find(' ');
    if (space == std::string_view::npos || space == 0)
        return 0;
    const std::string_view word = line.substr(0, space);
    const bool numbered = word.ends_with('.') && word.find_first_not_of("0123456789") == space - 1;
    return numbered || word == "-" || word.starts_with('#') ? space + 1 : 0;
}

/// Each paragraph, item and reply on one line.
std::vector<std::string> unfoldedLines(std::string_view markdown) {
    std::vector<std::string> lines{""};
    bool fenced = false;
    for (const std::string_view line : text::split(markdown, '\n')) {
        const bool fence = line.starts_with(fenceMark);
        const bool inParagraph = !line.empty() && markerOf(line) == 0 && !lines.back().empty() &&
                                 !lines.back().starts_with(fenceMark);
        if (!fence && (fenced ? line.starts_with(' ') : inParagraph))
            lines.back().append(" ").append(text::trim(line));
        else
            lines.emplace_back(line);
        fenced = fenced != fence;
    }
    return lines;
}

std::string proseLine(const std::string& line) {
    const std::size_t start = markerOf(line);
    const std::size_t end = std::min(line.find(" {#"), line.size());
    return line.substr(0, start) + passage(line.substr(start, end - start)) + line.substr(end);
}

/// "+ answer | reply" or "done: reply"
std::string replyLine(const std::string& line) {
    const std::size_t start = line.find(' ') + 1;
    const std::size_t bar = line.find(" | ");
    if (bar == std::string::npos)
        return line.substr(0, start) + passage(line.substr(start));
    return line.substr(0, start) + passage(line.substr(start, bar - start)) + " | " +
           passage(line.substr(bar + 3));
}

} // namespace

std::string inLanguage(std::string_view markdown) {
    enum class Part : std::uint8_t { prose, board, question, replies };
    Part part = Part::prose;
    std::vector<std::string> lines = unfoldedLines(markdown);
    for (std::string& line : lines) {
        if (line == fenceMark) {
            part = Part::prose;
        } else if (line.starts_with(fenceMark)) {
            part = line.ends_with("board") ? Part::board : Part::question;
        } else if (part == Part::question) {
            line = passage(line);
            part = Part::replies;
        } else if (part != Part::board) {
            line = part == Part::prose ? proseLine(line) : replyLine(line);
        }
    }
    return text::join(lines, "\n");
}

} // namespace hanoi::lesson
