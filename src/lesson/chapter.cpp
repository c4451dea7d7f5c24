#include "lesson/chapter.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include <cmark.h>

#include "catalogue/catalogue.hpp"
#include "core/text.hpp"
#include "lesson/directives.hpp"
#include "lesson/translation.hpp"
#include "notation/values.hpp"

namespace hanoi::lesson {

namespace {

using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Document parseMarkdown(std::string_view markdown) {
    return {cmark_parse_document(std::to_address(markdown.begin()), markdown.size(), CMARK_OPT_DEFAULT),
            cmark_node_free};
}

std::vector<cmark_node*> childrenOf(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
        children.push_back(child);
    return children;
}

void appendProse(cmark_node* node, Span style, Prose& prose) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT: style.text = cmark_node_get_literal(node); break;
    case CMARK_NODE_SOFTBREAK: style.text = " "; break;
    case CMARK_NODE_STRONG: style.strong = true; break;
    case CMARK_NODE_EMPH: style.emphasis = true; break;
    case CMARK_NODE_LINK: style.link = cmark_node_get_url(node); break;
    case CMARK_NODE_CODE:
        for (Span& span : parseFormula(cmark_node_get_literal(node))) {
            span.strong = style.strong;
            prose.push_back(std::move(span));
        }
        break;
    default: break;
    }
    if (!style.text.empty())
        prose.push_back(style);
    for (cmark_node* child : childrenOf(node))
        appendProse(child, style, prose);
}

Prose proseOf(cmark_node* node) {
    Prose prose;
    appendProse(node, {}, prose);
    return prose;
}

/// Splits "The secret {#secret}" into its title and its id.
std::pair<std::string, std::string> headingOf(cmark_node* node) {
    const std::string whole = toPlainText(proseOf(node));
    const auto mark = whole.find(" {#");
    if (mark == std::string::npos)
        return {whole, {}};
    return {whole.substr(0, mark), whole.substr(mark + 3, whole.size() - mark - 4)};
}

Result<void> addToStep(cmark_node* node, Step& step) {
    if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
        return applyDirective(cmark_node_get_fence_info(node), cmark_node_get_literal(node), step);
    if (cmark_node_get_type(node) == CMARK_NODE_LIST) {
        const bool numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
        std::size_t number = 0;
        for (cmark_node* item : childrenOf(node))
            step.body.push_back(numbered ? Paragraph{Paragraph::Kind::numbered, proseOf(item), ++number}
                                         : Paragraph{Paragraph::Kind::bullet, proseOf(item)});
        return {};
    }
    const Prose prose = proseOf(node);
    step.body.push_back(
        {std::ranges::all_of(prose, &Span::formula) ? Paragraph::Kind::formula : Paragraph::Kind::prose,
         prose});
    return {};
}

} // namespace

Prose parseProse(std::string_view markdown) {
    return proseOf(parseMarkdown(markdown).get());
}

Result<Chapter> parseChapter(std::string_view markdown) {
    HANOI_TRY(filled, withValues(markdown));
    const Document document = parseMarkdown(filled);
    Chapter chapter;
    for (cmark_node* node : childrenOf(document.get())) {
        const auto line = static_cast<std::uint64_t>(cmark_node_get_start_line(node));
        const int level = cmark_node_get_heading_level(node);
        const auto [title, id] = headingOf(node);
        const bool inPlace =
            level > 0 ? !id.empty() && chapter.id.empty() == (level == 1) : !chapter.steps.empty();
        if (!inPlace)
            return failAt(line, Fault::lessonOutline);
        if (level == 1) {
            chapter = {id, title};
        } else if (level > 1) {
            chapter.steps.push_back({chapter.id + '/' + id, title});
        } else if (auto added = addToStep(node, chapter.steps.back()); !added) {
            return failAt(line, added.error().fault, added.error().details);
        }
    }
    return chapter;
}

const std::vector<Chapter>& chapters() {
    static std::map<const words::Language*, std::vector<Chapter>> inEachLanguage;
    std::vector<Chapter>& parsed = inEachLanguage[&words::language()];
    if (!parsed.empty())
        return parsed;
    for (const std::string_view markdown : {
#include "chapters.inc"
         }) {
        // A translation that has spoilt a {{value}} gives way to the English.
        auto translated = parseChapter(inLanguage(markdown));
        parsed.push_back(translated ? std::move(*translated) : parseChapter(markdown).value());
    }
    return parsed;
}

Result<std::size_t> chapterNamed(std::string_view written) {
    std::vector<std::string_view> ids;
    for (const Chapter& chapter : chapters()) {
        if (text::folded(chapter.title) == text::folded(text::trim(written)))
            return ids.size();
        ids.push_back(chapter.id);
    }
    // Translators: It is the {what} in "'{text}' is not a choice for {what}." and the like.
    const std::string_view what = words::tr("the chapter");
    if (!Count::parse(text::trim(written)))
        return parseChoice(what, written, ids);
    HANOI_TRY(number, parseNumber(what, written, 1, ids.size()));
    return static_cast<std::size_t>(number - 1);
}

} // namespace hanoi::lesson
