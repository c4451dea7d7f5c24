#include "cli/move_text.hpp"

#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "words/commands.hpp"

namespace hanoi::cli {

namespace {

/// In the order of MoveFormat.
constexpr std::array layouts{
    MoveLayout{},
    MoveLayout{.move = "{from} {to}"},
    MoveLayout{.opening = "move,disc,from,to\n", .numbered = true, .move = ",{disc},{from},{to}"},
    MoveLayout{
        .opening = "[", .separator = ",", .move = "[{disc},{from},{to}", .ending = "]", .closing = "]\n"},
};

std::string pegIn(const MoveList& list, Peg peg) {
    if (list.format == MoveFormat::json)
        return std::to_string(indexOf(peg));
    const std::string& name = list.pegNames[indexOf(peg)];
    return list.format == MoveFormat::csv ? text::csvField(name) : name;
}

/// The digits in all the numbers after `skipped`, up to `last`.
Count digitsBetween(const Count& skipped, const Count& last) {
    Count digits;
    for (Count power = 1; power <= last; power *= 10)
        digits += last - std::max(skipped, power - 1);
    return digits;
}

/// Adds up the text of transfers. Equal ones are unfolded together, the tallest first.
class ByteTally {
public:
    explicit ByteTally(MoveText text) : text_(std::move(text)) {}

    void takeNext(Walk& walk, const Count& times) {
        const Transfer& next = walk.next();
        if (next.isSingle())
            bytes_ += times * text_.of({next.largest, next.move}).size();
        else
            towers_.try_emplace({next.height(), next}, walk.withinNext(), 0).first->second.second += times;
        walk.passNext();
    }

    Count total() {
        while (!towers_.empty()) {
            auto [walk, times] = std::move(towers_.extract(towers_.begin()).mapped());
            for (walk.unfoldNext(); !walk.done();)
                takeNext(walk, times);
        }
        return bytes_;
    }

private:
    MoveText text_;
    std::map<std::pair<std::size_t, Transfer>, std::pair<Walk, Count>, std::greater<>> towers_;
    Count bytes_;
};

} // namespace

MoveText::MoveText(const MoveList& list)
    : layout_(&layouts.at(static_cast<std::size_t>(list.format))), spellings_(list.pegNames.size()) {
    constexpr std::string_view discMark = "{disc}";
    const std::string pattern = std::string(layout_->separator)
                                    .append(layout_->move.empty() ? words::solutionMove : layout_->move)
                                    .append(layout_->ending);
    const auto disc = pattern.find(discMark);
    const auto pegs = firstPegs(list.pegNames.size());
    for (const Peg from : pegs) {
        for (const Peg to : pegs) {
            const words::Values names{{"from", pegIn(list, from)}, {"to", pegIn(list, to)}};
            Spelling& spelling = spellings_[indexOf(from)].emplace_back();
            spelling.head = words::fill(pattern.substr(0, disc), names);
            if (disc != std::string::npos)
                spelling.afterDisc = words::fill(pattern.substr(disc + discMark.size()), names);
            longest_ = std::max(longest_, of({discNumbered(limits::discs), {from, to}}).size());
        }
    }
}

std::string_view MoveText::of(DiscMove move) {
    const auto& [head, afterDisc] = spellings_[indexOf(move.move.from)][indexOf(move.move.to)];
    if (!afterDisc)
        return head;
    return spelled_.assign(head).append(std::to_string(numberOf(move.disc))).append(*afterDisc);
}

Count bytesOf(const Solution& solution, const MoveList& list) {
    const MoveText text(list);
    ByteTally tally(text);
    Walk walk(solution, list.skipped);
    for (Count left = list.moves; left != 0;) {
        if (walk.nextLength() > left) {
            walk.unfoldNext();
        } else {
            left -= walk.nextLength();
            tally.takeNext(walk, 1);
        }
    }

    const MoveLayout& layout = text.layout();
    Count bytes = tally.total() + layout.opening.size() + layout.closing.size();
    if (list.moves != 0)
        bytes -= layout.separator.size();
    if (layout.numbered)
        bytes += digitsBetween(list.skipped, list.skipped + list.moves);
    return bytes;
}

} // namespace hanoi::cli
