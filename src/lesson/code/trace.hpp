#pragma once

#include <string>

#include "lesson/code/function.hpp"
#include "rules/rules.hpp"

namespace hanoi::lesson::code {

/// A call that has not returned yet.
struct Frame {
    int n = 0;
    std::array<Peg, 3> pegs{};
    std::size_t line = 0; ///< that it runs, or waits at
};

/// Where a debugger would halt: before a line runs, or when a call has come back to it.
struct Moment {
    enum class Kind : std::uint8_t {
        call,
        testFails,
        testHolds,
        leave,
        move,
        returned,
        // Only the last moment is one of these.
        solved,
        unsolved,
        refused,
        endless
    };

    Kind kind = Kind::call;
    std::size_t line = 0;
    std::vector<Frame> stack; ///< the first call first
    Frame passed;             ///< the arguments of the call or the move on that line
    Position position;
    std::size_t moves = 0;
    std::size_t calls = 0;
    std::size_t deepest = 0;
    std::optional<Refusal> refusal;
};

/// A whole run of a function, up to the move that fails.
class Trace {
public:
    /// A function that goes past either is stopped as endless.
    static constexpr std::size_t mostFrames = 6;
    static constexpr std::size_t mostMoments = 1000;

    /// It must have no gaps.
    explicit Trace(const Function& function);

    [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }
    [[nodiscard]] std::size_t last() const { return moments_.size() - 1; }
    [[nodiscard]] bool solves() const { return moments_.back().kind == Moment::Kind::solved; }

    /// What a real program prints, which knows no rules and goes on after a move that fails.
    [[nodiscard]] const std::vector<std::string>& output() const { return output_; }

    /// The moment after the line, with all of the call that it makes.
    [[nodiscard]] std::size_t over(std::size_t moment) const;

    /// The moment when the running call has returned.
    [[nodiscard]] std::size_t out(std::size_t moment) const;

private:
    void call(const Function& function, const Frame& callee);
    void runBody(const Function& function);
    void move();
    void reach(std::size_t line);
    void halt(Moment::Kind kind);

    Moment now_;
    std::vector<Moment> moments_;
    std::vector<std::string> output_;
    bool stopped_ = false;
};

} // namespace hanoi::lesson::code
