#include "lesson/code/trace.hpp"

#include <algorithm>

#include "lesson/code/listing.hpp"

namespace hanoi::lesson::code {

Trace::Trace(const Function& function) : now_{.position = Position::tower(function.discs, Peg::a)} {
    reach(lineOf(function, function.body.size()) + 1);
    call(function, {static_cast<int>(function.discs), function.pegs});
    halt(now_.position.towerPeg() == Peg::c ? Moment::Kind::solved : Moment::Kind::unsolved);
}

void Trace::call(const Function& function, const Frame& callee) {
    now_.passed = callee;
    halt(Moment::Kind::call);
    if (now_.stack.size() == mostFrames || moments_.size() >= mostMoments) {
        halt(Moment::Kind::endless);
        stopped_ = true;
        return;
    }
    const std::size_t line = now_.line;
    now_.stack.push_back(callee);
    ++now_.calls;
    now_.deepest = std::max(now_.deepest, now_.stack.size());
    runBody(function);
    now_.stack.pop_back();
    now_.passed = callee;
    reach(line);
    if (!now_.stack.empty())
        halt(Moment::Kind::returned);
}

void Trace::runBody(const Function& function) {
    const Frame own = now_.stack.back();
    for (std::size_t index = 0; index < function.body.size() && !stopped_; ++index) {
        const Statement& statement = function.body[index];
        reach(lineOf(function, index));
        Frame passed{own.n};
        std::ranges::transform(statement.pegs, passed.pegs.begin(), [&own](std::optional<Parameter> peg) {
            return own.pegs.at(static_cast<std::size_t>(peg.value()));
        });
        now_.passed = passed;
        if (statement.kind == Statement::Kind::move) {
            move();
        } else if (statement.kind == Statement::Kind::call) {
            call(function, {own.n - 1, passed.pegs});
        } else if (own.n != statement.stopsAt) {
            halt(Moment::Kind::testFails);
        } else {
            halt(Moment::Kind::testHolds);
            reach(now_.line + 1);
            halt(Moment::Kind::leave);
            return;
        }
    }
}

void Trace::move() {
    const int n = now_.passed.n;
    const Move move{now_.passed.pegs[0], now_.passed.pegs[1]};
    output_.push_back("disc " + std::to_string(n) + " from " + letterOf(move.from) + " to " +
                      letterOf(move.to));
    halt(Moment::Kind::move);
    const auto disc = n > 0 ? Rules().judge(now_.position, move, discNumbered(static_cast<std::size_t>(n)))
                            : tl::unexpected(Refusal{Reason::noSuchDisc, move});
    if (disc) {
        now_.position.place(*disc, move.to);
        ++now_.moves;
    } else {
        now_.refusal = disc.error();
        halt(Moment::Kind::refused);
    }
}

void Trace::reach(std::size_t line) {
    now_.line = line;
    if (!now_.stack.empty())
        now_.stack.back().line = line;
}

void Trace::halt(Moment::Kind kind) {
    now_.kind = kind;
    if (moments_.empty() || moments_.back().kind < Moment::Kind::solved)
        moments_.push_back(now_);
}

std::size_t Trace::over(std::size_t moment) const {
    const std::size_t depth = moments_.at(moment).stack.size();
    const auto inside = [depth](const Moment& later) {
        return later.stack.size() > depth ||
               (later.stack.size() == depth && later.kind == Moment::Kind::returned);
    };
    for (++moment; moment < last() && inside(moments_[moment]);)
        ++moment;
    return std::min(moment, last());
}

std::size_t Trace::out(std::size_t moment) const {
    const std::size_t depth = moments_.at(moment).stack.size();
    while (moment < last() && moments_[moment].stack.size() >= depth)
        ++moment;
    return moment;
}

} // namespace hanoi::lesson::code
