#include "checker/scan/boards.hpp"

#include <functional>
#include <utility>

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
        for (const Token& disc : Tokens(open + 1, end))
            pile.discs.push_back(discs.emplace_back(disc.number));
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
                             (after.size() > 2 || after[0].number > after[1].number) && introduced;
    const bool barred = peg.mark == '|' && (after.empty() ? !introduced : after[0].isNumber());
    const bool labels = peg.hasMark(":=") || barred || discsFollow || (!after.empty() && after[0].isOpen());
    return (introduced || peg.isNamed() || peg.says(roleWords)) && labels ? length : 0;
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
            if (token.isNamed() || token.says(Sense::disc, wayWords))
                return {};
        } else if (token.isNumber()) {
            piles.back().discs.push_back(token.number);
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

void Pictures::read(std::span<Phrase> phrases) {
    for (std::size_t i = 0; i < phrases.size(); ++i) {
        const auto piles = std::exchange(phrases[i].piles, {});
        piles_.insert(piles_.end(), piles.begin(), piles.end());
        const bool last = i + 1 == phrases.size();
        const bool goesOn =
            piles.size() == 1 && piles_.size() < limits::pegs &&
            (last ? piles_.size() < limits::fewestPegs
                  : phrases[i + 1].piles.size() == 1 && phrases[i + 1].piles[0].peg != piles_[0].peg);
        if (!piles.empty() && !goesOn)
            takePicture(phrases[i], std::exchange(piles_, {}));
    }
}

void Pictures::takePicture(Phrase& phrase, std::span<const Pile> piles) {
    std::vector<DiscOnPeg> board;
    for (std::size_t peg = 0; peg < std::min(piles.size(), limits::pegs); ++peg)
        for (const std::int64_t disc : piles[peg].discs)
            board.emplace_back(disc, peg);
    std::ranges::sort(board);
    if (board_.empty() && !board.empty()) { // programs often show the board only after each move
        const Position start =
            positionAt(options_.outline.start.value_or(pegAt(board.back().second)), board.size());
        for (std::size_t i = 0; i < std::min(board.size(), start.discs()); ++i)
            board_.emplace_back(board[i].first, indexOf(start.pegOf(discNumbered(i + 1))));
    }
    const bool sameDiscs = piles.size() >= limits::fewestPegs &&
                           std::ranges::equal(board, board_, {}, &DiscOnPeg::first, &DiscOnPeg::first);
    const auto [now, before] = std::ranges::mismatch(board, board_);
    const auto nameOf = [this](std::size_t peg) {
        return fold(peg < options_.pegNames.size() ? options_.pegNames[peg] : pegLetters(peg + 1).back());
    };
    if (!sameDiscs || (now != board.end() && !std::equal(now + 1, board.end(), before + 1))) {
        problem_ = problem_.value_or(problemAt(phrase.where, Fault::listPositionsOnly));
    } else if (now != board.end()) {
        phrase.move = Row{.from = nameOf(before->second),
                          .to = nameOf(now->second),
                          .disc = now - board.begin() + 1,
                          .shownDiscs = board.size(),
                          .where = phrase.where};
        phrase.journey = Journey{};
        phrase.wording = 0;
        *before = *now;
    }
}

} // namespace hanoi::checker
