#include "print/listings.hpp"

#include "core/text.hpp"
#include "lesson/code/listing.hpp"
#include "lesson/code/trace.hpp"
#include "print/page.hpp"
#include "words/code.hpp"

namespace hanoi::paper {

namespace {

namespace code = lesson::code;
using CodeMode = code::Setting::Mode;

std::string listingHtml(const code::Listing& listing) {
    std::string html;
    for (const code::Line& line : listing) {
        std::string tokens(2 * line.indent, ' ');
        for (const code::Token& token : line.tokens)
            tokens += token.keyword ? element("b", token.text) : text::escapeMarkup(token.text);
        html += element("span", tokens + '\n');
    }
    return element("pre", html);
}

std::string inEachLanguage(code::Listing (*print)(const code::Function&, code::Language),
                           const code::Function& function, std::string_view style) {
    std::string html;
    for (const code::Language language : code::everyLanguage)
        html += element("div", element("code", nameOf(language)) + listingHtml(print(function, language)));
    return element("div", html, style);
}

std::string outputHtml(const code::Function& function) {
    return element("code", text::join(code::Trace(function).output(), "; "));
}

} // namespace

std::string listings(const code::Function& function) {
    return inEachLanguage(code::listingOf, function, "listings numbered");
}

std::string listings(const lesson::Step& step) {
    const code::Setting setting = step.stage.value().code.value();
    const code::Function function = code::functionFor(step.stage->puzzle.discs(), setting.bug);
    if (setting.mode == CodeMode::own)
        return {};
    std::string html = listings(function);
    if (setting.bug)
        html +=
            element("p", text::escapeMarkup(words::code::itPrints) + ' ' + outputHtml(function), "printed");
    return html;
}

std::string questionOnCode(const lesson::Step& step) {
    if (step.stage.value().code.value().mode != CodeMode::own)
        return text::escapeMarkup(words::code::traceOnPaper);
    const std::string discs = std::to_string(step.stage->puzzle.discs());
    return words::fill(
        text::escapeMarkup(words::code::ownOnPaper),
        {{"command", element("code", "hanoi check FILE --discs " + discs + " --from A --to C")}});
}

std::string answerOnCode(const lesson::Step& step) {
    const code::Function function = code::functionFor(step.stage.value().puzzle.discs());
    if (step.stage->code.value().mode == CodeMode::own)
        return inEachLanguage(code::programOf, function, "listings");
    code::Listing calls;
    for (const code::Trace trace(function); const code::Moment& moment : trace.moments()) {
        const auto [src, dst, aux] = moment.passed.pegs;
        const std::string arguments =
            std::to_string(moment.passed.n) + std::string{',', ' ', letterOf(src), ',', ' ', letterOf(dst)};
        if (moment.kind == code::Moment::Kind::call)
            calls.push_back({moment.stack.size(), {{"hanoi(" + arguments + ", " + letterOf(aux) + ')'}}});
        else if (moment.kind == code::Moment::Kind::move)
            calls.push_back({moment.stack.size(), {{"move(" + arguments + ')', true}}});
    }
    return element("div", listingHtml(calls), "listings");
}

} // namespace hanoi::paper
