#include "checker/list_reader.hpp"

#include <utility>

#include "core/text.hpp"

namespace hanoi::checker {

ListReader::ListReader(const CheckOptions& options, Pattern pattern, std::uint64_t firstLine,
                       TokenCache* cache)
    : pattern_(std::move(pattern)), cache_(cache), finder_(options, pattern_),
      lines_(firstLine, [this](Line line) { take(std::move(line)); }) {}

void ListReader::feed(std::string_view text) {
    while (!text.empty()) {
        // In a list that is all one line, each move's brackets do for a line.
        MoveList* list = finder_.runningList();
        const bool inParts = list != nullptr && lines_.isInLongLine() && pattern_.tokens.back().isClose();
        const char end = inParts ? pattern_.tokens.back().text.front() : '\n';
        const bool atStart = lines_.holdsNothing() && carried_.empty() && inParts == lines_.isInLongLine();
        if (list != nullptr && atStart && rememberedList_ == finder_.lists()) {
            const std::uint64_t played = memory_->replay(text, end, *list->referee());
            lines_.countLines(inParts ? 0 : played);
            if (played > 0)
                list->countPlayed(played, lines_.lineNumber() - (inParts ? 0 : 1));
        }
        const std::string_view before = text;
        lastClaim_.reset();
        if (inParts)
            lines_.takePart(text, end);
        else
            lines_.takeLine(text);
        const std::string_view taken = before.substr(0, before.size() - text.size());
        if (atStart && lastClaim_ && lines_.holdsNothing() && carried_.empty() && taken.ends_with(end))
            remember(taken, *lastClaim_);
    }
}

void ListReader::remember(std::string_view line, Referee::Claim claim) {
    const MoveList* list = finder_.runningList();
    if (list == nullptr)
        return;
    if (std::exchange(rememberedList_, finder_.lists()) != finder_.lists()) {
        const bool counted = list->columns()->countsFirst && line.find('\x1b') == std::string_view::npos;
        const std::string_view beforeCount = text::trim(line.substr(0, line.find_first_of("0123456789")));
        memory_.emplace(counted ? std::optional<std::string>(beforeCount) : std::nullopt);
    }
    memory_->remember(line, claim);
}

void ListReader::take(Line line) {
    constexpr std::size_t mostCarried = 1024;
    line.text.insert(0, std::exchange(carried_, {}));
    const auto own = cache_ == nullptr ? tokenize(line.text, pattern_.lexicon) : std::vector<Token>();
    const Tokens tokens = cache_ == nullptr ? own : cache_->of(line.text, pattern_.lexicon);
    Meaning meaning = meaningOf(line, tokens, pattern_);
    if (line.text.size() - meaning.unreadFrom <= mostCarried) {
        carried_ = line.text.substr(meaning.unreadFrom);
    } else { // too long to be the beginning of a move
        line.goesOn = false;
        meaning = meaningOf(line, tokens, pattern_);
    }
    lastClaim_ = finder_.take(std::move(meaning));
}

FoundList* ListReader::finish() {
    lines_.finish();
    if (!carried_.empty())
        take({lines_.lineNumber()});
    return finder_.finish();
}

} // namespace hanoi::checker
