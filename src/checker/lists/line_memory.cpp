#include "checker/lists/line_memory.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "core/text.hpp"

namespace hanoi::checker {

constexpr std::size_t transferredDiscs = 6;

/// How lines of one length, their end included, are read in words.
struct LineMemory::Measure {
    using Word = std::uint64_t;

    explicit Measure(std::size_t bytes)
        : length(bytes), lastWordAt((bytes - 1) / sizeof(Word) * sizeof(Word)) {
        std::memset(&lastWordMask, 0xff, length - lastWordAt);
    }

    static Word wordAt(const char* bytes) {
        Word word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }

    /// The line's entry, or the free one where it belongs. It reads whole words.
    [[gnu::always_inline]] Entry& entryOf(std::string_view text, Entry* entries) const {
        const char* const line = text.data();
        constexpr Word mixer = 0x9e3779b97f4a7c15;
        const Word last = wordAt(line + lastWordAt) & lastWordMask;
        Word hash = last;
        for (std::size_t at = 0; at < lastWordAt; at += sizeof(Word))
            hash = std::rotl(hash, 19) ^ wordAt(line + at);
        for (std::size_t slot = (hash * mixer) >> (64 - std::countr_zero(slots));;
             slot = (slot + 1) % slots) {
            Entry& entry = entries[slot];
            Word difference = wordAt(&entry.bytes[lastWordAt]) ^ last;
            for (std::size_t at = 0; at < lastWordAt; at += sizeof(Word))
                difference |= wordAt(&entry.bytes[at]) ^ wordAt(line + at);
            if ((difference == 0 && entry.length == length) || entry.length == 0) [[likely]]
                return entry;
        }
    }

    std::size_t length;
    std::size_t lastWordAt;
    Word lastWordMask = 0;
};

LineMemory::LineMemory(std::string_view line, std::optional<std::int64_t> step) {
    const auto digits = std::min(line.find_first_of("0123456789"), line.size());
    if (step && line.substr(digits).starts_with(std::to_string(*step)) &&
        line.find('\x1b') == std::string_view::npos)
        beforeCount_ = text::trim(line.substr(0, digits));
}

/// Empty if the line does not start as the others do.
std::string_view LineMemory::afterCount(std::string_view line) const {
    const auto skip = [&line](auto test) {
        const auto count = static_cast<std::size_t>(std::ranges::find_if_not(line, test) - line.begin());
        line.remove_prefix(count);
        return count;
    };
    skip([](char c) { return c == ' '; });
    if (!line.starts_with(*beforeCount_))
        return {};
    line.remove_prefix(beforeCount_->size());
    skip([](char c) { return c == ' '; });
    return skip([](char c) { return text::isDigit(c); }) > 0 ? line : std::string_view();
}

void LineMemory::remember(std::string_view line, Referee::Claim claim) {
    line = beforeCount_ ? afterCount(line) : line;
    if (line.empty() || line.size() > keyBytes || 2 * filled_ >= slots)
        return;
    Entry entry{static_cast<std::uint32_t>(line.size()), claim};
    std::ranges::copy(line, entry.bytes.begin());
    Entry& place = Measure(line.size()).entryOf({entry.bytes.data(), keyBytes}, entries_.data());
    filled_ += std::exchange(place, entry).length == 0 ? 1U : 0U;
}

/// The last of the moves is that of the large disc after the lines.
void LineMemory::rememberTransfer(std::string_view lines, std::span<const DiscMove> moves) {
    constexpr std::size_t mostTransfers = 24;
    if (moves.size() > 1 && transfers_.size() < mostTransfers)
        transfers_.push_back({std::string(lines), {moves.begin(), moves.end() - 1}});
}

std::size_t LineMemory::replayTransfer(std::string_view& text, Peg from, Referee& referee) const {
    for (const auto& [lines, moves] : transfers_)
        if (moves.front().move.from == from && text.starts_with(lines) &&
            referee.tryAgain(moves, transferredDiscs)) {
            text.remove_prefix(lines.size());
            return moves.size();
        }
    return 0;
}

std::size_t LineMemory::replay(std::string_view& text, char lineEnd, Referee& referee) {
    std::size_t lines = 0;
    const char* unknown = nullptr; // where what may be a new transfer began
    std::size_t linesBefore = 0;
    for (Measure measure(1);;) {
        const std::string_view key = beforeCount_ ? afterCount(text) : text;
        if (key.size() < measure.lastWordAt + sizeof(Measure::Word))
            return lines;
        const Entry& entry = measure.entryOf(key, entries_.data());
        // Most lines are as long as the one before, so a line's end is sought only when that guess fails.
        if (entry.length == 0) {
            const std::size_t length = key.substr(0, keyBytes).find(lineEnd) + 1;
            if (length == 0 || length == measure.length)
                return lines;
            measure = Measure(length);
            continue;
        }
        const Disc disc = referee.tryPlay(entry.claim);
        if (referee.hasMistake())
            referee.count(entry.claim);
        else if (disc == Stacks::anyDisc)
            return lines;
        const char* const line = std::exchange(text, key.substr(measure.length)).data();
        ++lines;
        if (numberOf(disc) <= transferredDiscs)
            continue;
        const auto peg = referee.towerPeg(transferredDiscs);
        if (peg && unknown != nullptr)
            rememberTransfer({unknown, line}, referee.lastMoves(lines - linesBefore));
        const std::size_t again = peg ? replayTransfer(text, *peg, referee) : 0;
        unknown = peg && again == 0 ? text.data() : nullptr;
        linesBefore = lines;
        lines += again;
    }
}

} // namespace hanoi::checker
