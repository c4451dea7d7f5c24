#include "checker/scan/boards.hpp"

#include <functional>

#include "checker/scan/labels.hpp"

namespace hanoi::checker {

namespace {

/// Three brackets or more that hold each disc once.
std::vector<Pile> bracketedPiles(Tokens text) {
    const Tokens before(text.begin(), std::ranges::find_if(text, &Token::isOpen));
    const bool labelled = !before.empty() && before.back().isValue() && before.back().hasMark(":=");
    const bool ofMove = std::ranges::any_of(before, [&](const Token& token) {
        return token.label >= Label::from || (token.isArrow() && before.front().isValue());
    });
    if (ofMove || countOf(before, &Token::isValue) >= (labelled ? 3U : 2U) ||
        countOf(text, &Token::isOpen) < 3)
        return {};
    std::vector<Pile> piles;
    std::vector<std::int64_t> discs;
    for (auto open = text.begin(); open != text.end(); ++open) {
        const auto end = open->isOpen()
                             ? std::find_if_not(open + 1, text.end(), std::mem_fn(&Token::isNumber))
                             : text.end();
        if (end == text.end() || !end->isClose())
            continue;
        Pile& pile = piles.emplace_back();
        if (open != text.begin() && (open - 1)->isNamed())
            pile.peg = (open - 1)->text;
        for (const Token& disc : Tokens(open + 1, end))
            pile.discs.push_back(discs.emplace_back(disc.value()));
    }
    std::ranges::sort(discs);
    const bool eachOnce =
        !discs.empty() && discs.front() <= 1 &&
        std::ranges::adjacent_find(discs, [](auto one, auto next) { return next != one + 1; }) == discs.end();
    return piles.size() >= 3 && eachOnce ? piles : std::vector<Pile>();
}

/// The length of a peg's label, such as "A:" or "Peg 1 [", at the start of the text; else 0.
std::size_t pegLabelLength(Tokens text) {
    const bool introduced = text.size() > 1 && text[0].says(Sense::peg) && text[1].isValue();
    const std::size_t length = introduced ? 2 : 1;
    const Token& peg = text[length - 1];
    const Tokens after = text.subspan(length);
    const bool discsFollow = after.size() >= 2 && peg.spaced && after[0].isNumber() && after[1].isNumber() &&
                             (after.size() > 2 || after[0].value() > after[1].value()) && introduced;
    const bool barred = peg.mark == '|' && (after.empty() ? !introduced : after[0].isNumber());
    const bool labels = peg.hasMark(":=") || barred || discsFollow || (!after.empty() && after[0].isOpen());
    const bool role = peg.says(Sense::source, Sense::spare, Sense::target);
    return (introduced || peg.isNamed() || role) && labels ? length : 0;
}

std::vector<Pile> labelledPiles(Tokens text) {
    std::vector<Pile> piles;
    std::size_t strays = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Token& token = text[i];
        if (const std::size_t length = pegLabelLength(text.subspan(i)); length > 0) {
            i += length - 1;
            piles.push_back({text[i].text});
        } else if (piles.empty()) {
            strays += token.isOpen() ? 0U : 1U;
            if (token.isNamed() || token.says(Sense::disc, Sense::from, Sense::to))
                return {};
        } else if (token.isNumber()) {
            piles.back().discs.push_back(token.value());
        } else if (!token.isBracket() && !token.says(Sense::empty)) {
            return {};
        }
    }
    return piles.size() >= 3 || (piles.size() == 1 && strays == 0) ? piles : std::vector<Pile>();
}

} // namespace

std::vector<Pile> pilesIn(Tokens text) {
    auto piles = bracketedPiles(text);
    if (piles.empty())
        piles = labelledPiles(text);
    return piles.empty() || firstJourney(text) ? std::vector<Pile>() : piles;
}

} // namespace hanoi::checker
