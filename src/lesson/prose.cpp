#include "lesson/prose.hpp"

#include "core/text.hpp"

namespace hanoi::lesson {

namespace {

std::string inTag(std::string_view tag, const std::string& inside) {
    return '<' + std::string(tag) + '>' + inside + "</" + std::string(tag) + '>';
}

/// Single letters in italics, and no line break except around an equals sign.
std::string formulaHtml(std::string_view formula) {
    std::string html;
    for (std::size_t i = 0; i < formula.size(); ++i) {
        const auto at = [formula](std::size_t index) {
            return index < formula.size() ? formula[index] : '\0';
        };
        const std::string sign{formula[i]};
        if (text::isLetter(at(i)) && !text::isLetter(at(i - 1)) && !text::isLetter(at(i + 1)))
            html += inTag("i", sign);
        else if (sign == " ")
            html += at(i + 1) == '=' ? " " : "\u00a0";
        else
            html += text::escapeMarkup(sign);
    }
    return html;
}

} // namespace

std::string withProperSigns(std::string formula) {
    for (const auto& [typed, proper] :
         {std::pair{"-", "−"}, {"*", "×"}, {">=", "≥"}, {"<=", "≤"}, {"...", "…"}})
        formula = text::replaceAll(std::move(formula), typed, proper);
    return formula;
}

Prose parseFormula(std::string_view written) {
    Prose spans;
    const auto take = [&](std::size_t length, Script script) {
        if (length > 0)
            spans.push_back(
                {.text = std::string(written.substr(0, length)), .formula = true, .script = script});
        written.remove_prefix(std::min(length, written.size()));
    };
    for (take(written.find_first_of("^_"), Script::level); !written.empty();
         take(written.empty() ? 0 : written.find_first_of("^_"), Script::level)) {
        const Script script = written.front() == '^' ? Script::raised : Script::lowered;
        written.remove_prefix(1);
        const bool braced = written.starts_with('{');
        written.remove_prefix(braced ? 1 : 0);
        take(braced ? written.find('}') : std::max<std::size_t>(1, written.find_first_not_of("0123456789")),
             script);
        written.remove_prefix(braced && !written.empty() ? 1 : 0);
    }
    return spans;
}

std::string toPlainText(const Prose& prose) {
    std::string plain;
    for (const Span& span : prose) {
        const bool simple =
            span.text.size() == 1 || span.text.find_first_not_of("0123456789") == std::string::npos;
        if (span.script == Script::raised)
            plain += '^';
        const bool bare = span.script == Script::level || (span.script == Script::raised && simple);
        plain += bare ? span.text : '(' + span.text + ')';
    }
    return plain;
}

std::string toHtml(const Prose& prose) {
    std::string html;
    for (const Span& span : prose) {
        std::string part =
            span.formula ? formulaHtml(withProperSigns(span.text)) : text::escapeMarkup(span.text);
        if (span.script != Script::level)
            part = inTag(span.script == Script::raised ? "sup" : "sub", part);
        if (span.emphasis)
            part = inTag("em", part);
        if (span.strong)
            part = inTag("strong", part);
        if (!span.link.empty())
            part.insert(0, "<a href=\"" + text::escapeMarkup(span.link) + "\">").append("</a>");
        html += part;
    }
    return html;
}

} // namespace hanoi::lesson
