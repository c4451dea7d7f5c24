#include "cli/move_writer.hpp"

#include <limits>
#include <map>

#include "cli/numbered_text.hpp"

namespace hanoi::cli {

namespace {

/// Spells a transfer by joining the texts of its parts, which it remembers.
class Speller {
public:
    explicit Speller(MoveText text) : text_(std::move(text)) {}

    /// Valid until the next call.
    std::string_view ofNext(const Walk& walk) {
        const Transfer& next = walk.next();
        if (next.isSingle())
            return text_.of({next.largest, next.move});
        if (spelled_.size() > mostBytes) {
            spelled_.clear();
            places_.clear();
        }
        if (!places_.contains(next))
            append(walk);
        const Place place = places_.at(next);
        return std::string_view(spelled_).substr(place.start, place.size);
    }

private:
    static constexpr std::size_t mostBytes = std::size_t{4} << 20;

    struct Place {
        std::size_t start;
        std::size_t size;
    };

    void append(const Walk& walk) {
        const Transfer& next = walk.next();
        if (next.isSingle()) {
            spelled_ += text_.of({next.largest, next.move});
        } else if (const auto known = places_.find(next); known != places_.end()) {
            spelled_.append(spelled_, known->second.start, known->second.size);
        } else {
            const std::size_t start = spelled_.size();
            Walk within = walk.withinNext();
            for (within.unfoldNext(); !within.done(); within.passNext())
                append(within);
            places_[next] = {start, spelled_.size() - start};
        }
    }

    MoveText text_;
    std::string spelled_;
    std::map<Transfer, Place> places_;
};

/// A long solution repeats a few transfers over and over, so each is made ready for the output only once.
class TransferWriter {
public:
    TransferWriter(const MoveText& text, const Count& skipped, Output& output)
        : speller_(text), output_(output), numbered_(text.layout().numbered), number_(skipped.toString()),
          mostMoves_(std::max<std::size_t>(1, numbered_
                                                  ? mostNumberedBytes / (text.longest() + number_.size())
                                                  : mostBytes / text.longest())) {}

    /// Writes the next transfer, unfolded until it has at most `most` moves, and says how many it has.
    /// Leaves out the first `omitted` bytes of a single move.
    std::uint64_t writeNext(Walk& walk, std::uint64_t most, std::size_t omitted = 0) {
        most = std::min(most, mostMoves_);
        while (walk.nextLength().atMost(most + 1) > most)
            walk.unfoldNext();
        const std::uint64_t moves = walk.nextLength().atMost(most);
        if (moves < fewestMoves)
            copy(speller_.ofNext(walk).substr(omitted));
        else if (numbered_)
            number(readyIn(numberedTexts_, walk));
        else
            output_.write(readyIn(frozenTexts_, walk));
        walk.passNext();
        return moves;
    }

private:
    /// The few texts in use should stay in the processor's cache, yet each be worth a system call.
    static constexpr std::size_t mostBytes = std::size_t{256} << 10;
    /// Numbered texts are made anew each time, and the reader should not wait long for one.
    static constexpr std::size_t mostNumberedBytes = std::size_t{128} << 10;
    static constexpr std::uint64_t fewestMoves = 200;
    static constexpr std::size_t mostTexts = 64;

    template <class Text>
    Text& readyIn(std::map<Transfer, Text>& texts, const Walk& walk) {
        if (const auto known = texts.find(walk.next()); known != texts.end())
            return known->second;
        if (texts.size() == mostTexts)
            texts.clear();
        return texts.try_emplace(walk.next(), speller_.ofNext(walk)).first->second;
    }

    void number(const NumberedText& text) {
        output_.writeInto(text.roomAfter(number_),
                          [&](std::span<char> room) { return text.writeAfter(number_, room); });
    }

    void copy(std::string_view lines) {
        while (numbered_ && !lines.empty()) {
            const std::size_t length = lines.find('\n') + 1;
            increment(number_);
            output_.write(number_);
            output_.write(lines.substr(0, length));
            lines.remove_prefix(length);
        }
        output_.write(lines);
    }

    Speller speller_;
    Output& output_;
    bool numbered_;
    std::string number_;
    std::uint64_t mostMoves_;
    std::map<Transfer, FrozenText> frozenTexts_;
    std::map<Transfer, NumberedText> numberedTexts_;
};

constexpr std::uint64_t movesBetweenReports = 4096;

} // namespace

void writeMoves(const Solution& solution, const MoveList& list, Output& output, const MovesWritten& report) {
    const MoveText text(list);
    TransferWriter writer(text, list.skipped, output);
    const MoveLayout& layout = text.layout();
    // More moves than this would take centuries to write.
    const std::uint64_t moves = list.moves.atMost(std::numeric_limits<std::uint64_t>::max());
    Walk walk(solution, list.skipped);

    output.write(layout.opening);
    std::uint64_t written = moves == 0 ? 0 : writer.writeNext(walk, 1, layout.separator.size());
    for (std::uint64_t reported = 0; written < moves && output.open();) {
        if (written - reported >= movesBetweenReports) {
            report(written);
            reported = written;
        }
        written += writer.writeNext(walk, moves - written);
    }
    output.write(layout.closing);
}

} // namespace hanoi::cli
