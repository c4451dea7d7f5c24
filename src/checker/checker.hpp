#pragma once

#include <memory>
#include <string_view>

#include "checker/judgement.hpp"

namespace hanoi {

/// Judges one move list as it streams by, in constant memory.
class Checker {
public:
    explicit Checker(CheckOptions options);
    Checker(const Checker&) = delete;
    Checker(Checker&&) = delete;
    Checker& operator=(const Checker&) = delete;
    Checker& operator=(Checker&&) = delete;
    ~Checker();

    /// Takes the next bytes of UTF-8, cut anywhere. False once no further bytes can change the result.
    bool feed(std::string_view bytes);

    [[nodiscard]] std::uint64_t movesRead() const;

    /// Call once, at the end. May search, within limits::tabledPositions.
    Result<Judgement> finish(const SearchOptions& search = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Judges a list that is at hand.
Result<Judgement> checkText(std::string_view bytes, const CheckOptions& options);

} // namespace hanoi
