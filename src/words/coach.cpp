#include "words/coach.hpp"

#include "core/text.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

namespace {

std::string withAim(std::string_view sentence, const Aim& aim) {
    return aboutMove(
        sentence, {aim.disc, aim.first},
        {{"target", aim.target}, {"gathering", aim.gathering()}, {"smaller", numberOf(aim.disc) - 1}});
}

bool detours(const Aim& aim) {
    return aim.first.to != aim.target;
}

/// The last link, whose disc can move now.
std::string readyToGo(const Aim& aim) {
    return withAim(detours(aim)
                       ? tr("Disc {disc} has to reach {target} by way of {to}, and nothing is in its way.")
                       : tr("Disc {disc} has to reach {target}, and nothing is in its way."),
                   aim);
}

/// The links after the first. A tall tower's chain keeps its two ends.
std::string laterLinks(const std::vector<Aim>& chain) {
    constexpr std::size_t mostLinks = 4;
    std::vector<std::string> links;
    for (std::size_t link = 1; link + 1 < chain.size(); ++link) {
        if (link < mostLinks - 1 || link + 2 == chain.size())
            links.push_back(withAim(detours(chain[link])
                                        ? tr("For that, disc {disc} has to reach {target} by way of {to}.")
                                        : tr("For that, disc {disc} has to reach {target}."),
                                    chain[link]));
        else if (link == mostLinks - 1)
            links.emplace_back(tr("And so on, down the tower."));
    }
    links.push_back(
        withAim(detours(chain.back())
                    ? tr("For that, disc {disc} has to reach {target} by way of {to}, and it can start now.")
                    : tr("For that, disc {disc} has to reach {target}, and it can go now."),
                chain.back()));
    return text::join(links, " ");
}

} // namespace

std::string explain(const Aim& aim) {
    if (numberOf(aim.disc) == 2)
        return withAim(
            detours(aim)
                ? tr("Disc 2 has to reach {target} by way of {to}, so disc 1 goes to {gathering} first.")
                : tr("Disc 2 has to reach {target}, so disc 1 goes to {gathering} first."),
            aim);
    return withAim(
        detours(aim)
            ? tr("Disc {disc} has to reach {target} by way of {to}, so discs 1–{smaller} gather on "
                 "{gathering} first.")
            : tr("Disc {disc} has to reach {target}, so discs 1–{smaller} gather on {gathering} first."),
        aim);
}

Message advise(const ShownHint& shown) {
    const auto& [chain, move, remaining] = shown.hint;
    if (shown.depth == HintDepth::move)
        return {aboutMove(tr("Move disc {disc} from {from} to {to}."), move), toGo(remaining)};
    if (chain.size() == 1)
        return {readyToGo(chain.front()), tr("Ask again to see the move.")};
    return {explain(chain.front()), shown.depth == HintDepth::aim
                                        ? tr("Ask again for the reasons down to the next move.")
                                        : laterLinks(chain)};
}

Message advise(const ShownHint& shown, const Snapshot& game) {
    if (game.winnable())
        return advise(shown);
    return {advise(shown).headline, tr("But too few moves are left to win."), Tone::warning};
}

std::optional<Message> hintInHand(const Snapshot& game) {
    return game.hint && game.held ? std::optional(advise(*game.hint, game)) : std::nullopt;
}

std::string toGo(const Count& remaining) {
    return plural("From here, the goal is {count} move away.", "From here, the goal is {count} moves away.",
                  remaining);
}

std::string goesHere(Disc smallest, Disc largest) {
    return fill(smallest == largest ? tr("disc {largest} here") : tr("discs {smallest}–{largest} here"),
                {{"smallest", numberOf(smallest)}, {"largest", numberOf(largest)}});
}

std::string pointingDown(std::string_view note) {
    return fill("↓ {note} ↓", {{"note", note}});
}

} // namespace hanoi::words
