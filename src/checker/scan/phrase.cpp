#include "checker/scan/phrase.hpp"

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

Size sizeNamed(const Token& word, const Token& before, const Token& next) {
    const bool ranked = before.says(Sense::ordinal) && before.says(Sense::relative) && before.mark != ',';
    const int rank = ranked ? static_cast<int>(before.number) - 1 : 0;
    if (next.says(Sense::relative, Sense::peg) || rank > 2 ||
        (before.says(Sense::relative) && before.mark != ',' && (!ranked || !word.says(Sense::superlative))))
        return Size::none;
    if (word.says(Sense::superlative))
        return static_cast<Size>(word.says(Sense::small) ? static_cast<int>(Size::smallest) + rank
                                                         : static_cast<int>(Size::largest) - rank);
    if (word.says(Sense::medium))
        return Size::medium;
    return word.says(Sense::small) ? Size::small : Size::large;
}

/// The size of the disc that is moved, from the words before its target.
Size sizeIn(Tokens text) {
    std::optional<Size> size;
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i].says(Sense::order) && anySays(text.subspan(i), sizeWords))
            size.reset(); // "To free the large disc, move the small one"
        else if (text[i].says(sizeWords))
            size = size ? Size::none : sizeNamed(text[i], tokenAt(text, i - 1), tokenAt(text, i + 1));
    return size.value_or(Size::none);
}

bool speaksOfSeveral(Tokens text) {
    bool several = false;
    bool single = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Token& token = text[i];
        const Token& before = tokenAt(text, i - 1);
        const Token& next = tokenAt(text, i + 1);
        const bool ofPeg =
            before.isNamed() || before.says(wayWords) ||
            (token.says(Sense::peg) && (tokenAt(text, i - 2).says(wayWords, Sense::at) || !next.isWord()));
        const bool ofAll =
            token.text == "all" && anySays(text.subspan(i), Sense::disc); // "Last of all the disc"
        const bool pile = token.says(Sense::pile) && !ofPeg && !single && !ofAll;
        const bool another =
            single && token.text == "and" &&
            (next.says(Sense::disc, sizeWords) || tokenAt(text, i + 2).says(Sense::disc, sizeWords));
        // The move may follow a prompt, or a remark on the others.
        const bool anew = token.says(Sense::order) && i > 0 && (token.capital || before.mark == ',');
        several = !anew && (several || pile || another || (token.says(Sense::discs) && before.number != 1));
        single = single || token.says(Sense::disc, sizeWords);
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
        const bool varies = token.isValue() || token.says(sizeWords);
        wording = hashed(wording,
                         varies ? 1U + (token.isNumber() ? 1U : 0U) : std::hash<std::string>()(token.text));
    }
    const Tokens all = tokens;
    const Tokens subject = journey ? all.first(std::min(journey->from, journey->to) + 1) : all;
    several = says(Sense::discs, Sense::pile, Sense::disc, sizeWords) && speaksOfSeveral(subject);
    size = says(sizeWords) ? sizeIn(subject) : Size::none;
    const bool called = tuple && all.size() > 1 && all[0].isWord() && all[1].isOpen();
    call = called && (countOf(all, &Token::isNamed) >= 3 || says(Sense::task, Sense::pile));
}

const Token& Phrase::value(std::size_t index) const {
    return *std::ranges::find_if(tokens, [&](const Token& token) { return token.isValue() && index-- == 0; });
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
