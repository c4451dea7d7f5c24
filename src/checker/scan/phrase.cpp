#include "checker/scan/phrase.hpp"

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

bool isSizeWord(const Token& token) {
    return token.says(Sense::small, Sense::medium, Sense::large);
}

/// The size of the disc that is moved, from the words before its target.
Senses sizeIn(Tokens text) {
    Senses size;
    std::size_t sizes = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i].says(Sense::order) && countOf(text.subspan(i), isSizeWord) > 0)
            sizes = 0; // "To free the large disc, move the small one"
        if (!isSizeWord(text[i]))
            continue;
        const bool relative = (i > 0 && text[i - 1].says(Sense::relative) && text[i - 1].mark != ',') ||
                              (i + 1 < text.size() && text[i + 1].says(Sense::relative, Sense::peg));
        sizes += relative ? 2U : 1U;
        size = text[i].senses;
    }
    return sizes == 1 ? size : Senses();
}

bool speaksOfSeveral(Tokens text) {
    bool several = false;
    bool single = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Token& token = text[i];
        const bool justOne = i > 0 && (text[i - 1].text == "1" || text[i - 1].text == "one");
        const bool ofPeg =
            (i > 0 && (text[i - 1].isNamed() || text[i - 1].says(Sense::from, Sense::to))) ||
            (i > 1 && text[i - 2].says(Sense::from, Sense::to, Sense::at) && token.says(Sense::peg)) ||
            (token.says(Sense::peg) && (i + 1 == text.size() || !text[i + 1].isWord()));
        // "Last of all the small disc"
        const bool ofAll = token.text == "all" && countOf(text.subspan(i), [](const Token& word) {
                                                      return word.says(Sense::disc);
                                                  }) > 0;
        if (token.says(Sense::discs) ? !justOne : token.says(Sense::pile) && !ofPeg && !single && !ofAll)
            several = true;
        const bool another =
            token.text == "and" && single && i + 1 < text.size() &&
            countOf(text.subspan(i + 1), &Token::isWord) > 0 &&
            countOf(text.subspan(i + 1, std::min<std::size_t>(2, text.size() - i - 1)),
                    [](const Token& next) { return isSizeWord(next) || next.says(Sense::disc); }) > 0;
        // The move may follow a prompt, or a remark on the others.
        const bool anew = token.says(Sense::order) && i > 0 && (token.capital || text[i - 1].mark == ',');
        several = (several || another) && !anew;
        single = single || token.says(Sense::disc) || isSizeWord(token);
    }
    return several;
}

} // namespace

void Phrase::describe() {
    journey = firstJourney(tokens);
    senses = {};
    wording = words = values = 0;
    for (const Token& token : tokens) {
        values += token.isValue() ? 1U : 0U;
        words += token.isWord() ? 1U : 0U;
        if (token.isWord())
            senses.add(token.senses);
        const bool varies = token.isValue() || isSizeWord(token);
        wording = hashed(wording,
                         varies ? 1U + (token.isNumber() ? 1U : 0U) : std::hash<std::string>()(token.text));
    }
    const Tokens all = tokens;
    const Tokens subject = journey ? all.first(std::min(journey->from, journey->to) + 1) : all;
    several = senses.has(Sense::discs, Sense::pile, Sense::disc, Sense::small, Sense::medium, Sense::large) &&
              speaksOfSeveral(subject);
    size = senses.has(Sense::small, Sense::medium, Sense::large) ? sizeIn(subject) : Senses();
    const bool called = tuple && all.size() > 1 && all[0].isWord() && all[1].isOpen();
    call = called && (countOf(all, &Token::isNamed) >= 3 || senses.has(Sense::task, Sense::pile));
}

std::size_t Phrase::notation() const {
    const bool named = !text::isDigit(move->from.back());
    const std::size_t layout = journey || (words > 0 && !tuple) ? 0 : 2 * values + (tuple ? 1 : 0);
    return 2 * layout + (named ? 1 : 0);
}

Quote shown(const Quote& quote) {
    constexpr std::size_t characters = 80;
    return {quote.line,
            text::shorten(text::printable(text::trim(text::replaceAll(quote.text, "\t", " "))), characters)};
}

Problem problemAt(const Quote& quote, Fault fault) {
    return failAt(quote.line, fault, {{"text", shown(quote).text}}).value();
}

} // namespace hanoi::checker
