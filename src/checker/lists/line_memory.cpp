#include "checker/lists/line_memory.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

using Word = std::uint64_t;

constexpr std::size_t keyBytes = LineMemory::keyBytes;
constexpr std::size_t countBytes = 40;                // as in "Step 1234567"
constexpr std::size_t margin = countBytes + keyBytes; // what may be read from the start of a line
constexpr std::size_t slots = 4096;

constexpr Word mixer = 0x9e3779b97f4a7c15;

std::size_t firstSlot(Word hash) {
    return (hash * mixer) >> (64 - std::countr_zero(slots));
}

Word wordAt(const char* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// How lines of one length, their end included, are read in words.
struct Measure {
    explicit Measure(std::size_t bytes)
        : length(bytes), lastWordAt((bytes - 1) / sizeof(Word) * sizeof(Word)) {
        std::memset(&lastWordMask, 0xff, length - lastWordAt);
    }

    std::size_t length;
    std::size_t lastWordAt;
    Word lastWordMask = 0;
};

/// The line's entry, or the free one where it belongs.
[[gnu::always_inline]] inline std::size_t slotOf(const char* line, Measure measure,
                                                 const LineMemory::Entry* entries) {
    const Word last = wordAt(line + measure.lastWordAt) & measure.lastWordMask;
    Word hash = last;
    for (std::size_t at = 0; at < measure.lastWordAt; at += sizeof(Word))
        hash = std::rotl(hash * mixer, 29) ^ wordAt(line + at);
    for (std::size_t slot = firstSlot(hash);; slot = (slot + 1) % slots) {
        const LineMemory::Entry& entry = entries[slot];
        Word difference = (wordAt(&entry.bytes[measure.lastWordAt]) ^ last) | (entry.length ^ measure.length);
        for (std::size_t at = 0; at < measure.lastWordAt; at += sizeof(Word))
            difference |= wordAt(&entry.bytes[at]) ^ wordAt(line + at);
        if (difference == 0 || entry.length == 0) [[likely]]
            return slot;
    }
}

/// Lines shorter than a word, such as "A C", are so many that every instruction shows. Gives the first one
/// not played.
[[gnu::noinline]] const char* replayShort(const char* line, const char* last, Measure measure,
                                          const LineMemory::Entry* entries, Referee& referee) {
    for (; line <= last; line += measure.length) {
        const Word word = wordAt(line) & measure.lastWordMask;
        const LineMemory::Entry& entry = entries[firstSlot(word)];
        if (wordAt(entry.bytes.data()) != word || !referee.playIfLegal(entry.claim)) [[unlikely]]
            break;
    }
    return line;
}

} // namespace

LineMemory::LineMemory(std::optional<std::string> beforeCount)
    : beforeCount_(std::move(beforeCount)), entries_(slots) {}

/// Null if the line does not start as the others do.
const char* LineMemory::afterCount(const char* line) const {
    const char* const end = line + countBytes;
    while (line < end && *line == ' ')
        ++line;
    if (!std::string_view(line, end).starts_with(*beforeCount_))
        return nullptr;
    line += beforeCount_->size();
    while (line < end && *line == ' ')
        ++line;
    const char* const digits = line;
    while (line < end && text::isDigit(*line))
        ++line;
    return line == digits || line == end ? nullptr : line;
}

void LineMemory::remember(std::string_view line, Referee::Claim claim) {
    std::string padded(line);
    padded.resize(margin);
    const char* start = beforeCount_ ? afterCount(padded.data()) : padded.data();
    const auto length = start == nullptr ? 0 : line.size() - static_cast<std::size_t>(start - padded.data());
    if (length == 0 || length > keyBytes || 2 * filled_ >= slots)
        return;
    if (Entry& entry = entries_[slotOf(start, Measure(length), entries_.data())]; entry.length == 0) {
        entry = {static_cast<std::uint32_t>(length), claim};
        std::memcpy(entry.bytes.data(), start, length);
        ++filled_;
    }
}

std::uint64_t LineMemory::replay(std::string_view& text, char lineEnd, Referee& referee) const {
    const std::uint64_t lines = replayToMargin(text, lineEnd, referee);
    if (text.size() >= margin)
        return lines;
    std::array<char, 2 * margin> copy{};
    std::ranges::copy(text, copy.begin());
    std::string_view padded(copy.data(), text.size() + margin);
    const std::uint64_t lastLines = replayToMargin(padded, lineEnd, referee);
    text.remove_prefix(static_cast<std::size_t>(padded.data() - copy.data()));
    return lines + lastLines;
}

// Most lines are as long as the one before, so a line's end is sought only when that guess fails.
std::uint64_t LineMemory::replayToMargin(std::string_view& text, char lineEnd, Referee& referee) const {
    if (text.size() < margin)
        return 0;
    const char* line = text.data();
    const char* const last = line + text.size() - margin;
    const Entry* const entries = entries_.data();
    const bool counted = beforeCount_.has_value();
    Measure measure(1);
    std::uint64_t lines = 0;
    while (line <= last) {
        if (!counted && measure.length < sizeof(Word) && !referee.hasMistake()) {
            const char* const first = std::exchange(line, replayShort(line, last, measure, entries, referee));
            lines += static_cast<std::size_t>(line - first) / measure.length;
            if (line > last)
                break;
        }
        const char* const start = counted ? afterCount(line) : line;
        if (start == nullptr)
            break;
        if (const Entry& entry = entries[slotOf(start, measure, entries)]; entry.length != 0) [[likely]] {
            if (!referee.play(entry.claim))
                break;
            line = start + measure.length;
            ++lines;
            continue;
        }
        const std::size_t end = std::string_view(start, keyBytes).find(lineEnd);
        if (end == std::string_view::npos || end + 1 == measure.length)
            break;
        measure = Measure(end + 1);
    }
    text.remove_prefix(static_cast<std::size_t>(line - text.data()));
    return lines;
}

} // namespace hanoi::checker
