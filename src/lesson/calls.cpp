#include "lesson/calls.hpp"

#include <algorithm>

namespace hanoi::lesson {

namespace {

Call towerCall(std::size_t level, std::size_t discs, Move move) {
    return {level, discNumbered(discs), discs > 1, move, (std::size_t{1} << discs) - 1};
}

void addCall(Call call, std::size_t step, std::ptrdiff_t made, std::size_t depth, CallTree& tree) {
    const auto moves = static_cast<std::ptrdiff_t>(call.moves);
    const bool running = made >= 0 && made < moves;
    call.made = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(made, 0, moves));
    call.open = call.tower && call.level < depth && (running || call.level == 0);
    call.current = running && !call.open;
    call.aside = step == 1;
    tree.rows.push_back(call);
    if (call.current)
        tree.step = step;
    if (!call.open)
        return;
    tree.innermost = call.move;
    const std::size_t above = numberOf(call.largest) - 1;
    addCall(towerCall(call.level + 1, above, {call.move.from, call.via()}), 1, made, depth, tree);
    addCall({call.level + 1, call.largest, false, call.move}, 2, made - moves / 2, depth, tree);
    addCall(towerCall(call.level + 1, above, {call.via(), call.move.to}), 3, made - moves / 2 - 1, depth,
            tree);
}

} // namespace

CallTree callTree(std::size_t discs, Move move, std::size_t made, std::size_t depth) {
    CallTree tree{.innermost = move};
    addCall(towerCall(0, discs, move), 0, static_cast<std::ptrdiff_t>(made), depth, tree);
    return tree;
}

} // namespace hanoi::lesson
