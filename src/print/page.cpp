#include "print/page.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "lesson/directives.hpp"
#include "scene/svg.hpp"
#include "words/print.hpp"

namespace hanoi::paper {

std::string element(std::string_view tag, std::string_view inside, std::string_view style) {
    return style.empty() ? fmt::format("<{0}>{1}</{0}>", tag, inside)
                         : fmt::format(R"(<{0} class="{2}">{1}</{0}>)", tag, inside, style);
}

std::string marked(std::string_view markdown) {
    return lesson::toHtml(lesson::parseProse(markdown));
}

std::string boardPicture(const scene::Board& board, scene::Size size, std::string_view name) {
    const scene::Layout layout = layoutOf(board, size);
    return scene::toSvg(drawBoard(board, {scene::restingSpots(board.position)}, layout, scene::lightTheme),
                        size, words::pictureTitle(wholePosition(board)), name);
}

std::string page(std::string_view title, std::string_view body) {
    constexpr std::array<std::string_view, 1> stylesheet{
#include "print_style.inc"
    };
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}</style>
</head>
<body>
{}
</body>
</html>
)",
                       text::replaceAll(std::string(words::language().code), "_", "-"),
                       text::escapeMarkup(title), stylesheet.front(), body);
}

} // namespace hanoi::paper
