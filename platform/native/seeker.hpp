#pragma once

#include <span>

#include "formats/byte_source.hpp"

namespace hanoi {

/// Gives the same bytes once more, from their start. It is empty if they can be read only once.
using ReadAgain = std::function<ByteSource()>;

/// Reads at any place in bytes that come only in order, as those of a zip in a zip do. It holds their end,
/// where a zip has its directory. To go back to anything before that, it reads them again, a few times at
/// most.
class Seeker {
public:
    /// Reads them through.
    static Result<Seeker> over(const ByteSource& bytes, ReadAgain again);

    [[nodiscard]] std::uint64_t size() const { return tailAt_ + tail_.size(); }
    [[nodiscard]] bool holdsAll() const { return tailAt_ == 0; }

    [[nodiscard]] std::uint64_t place() const { return place_; }
    void seek(std::uint64_t place) { place_ = place; }

    /// Gives how many it read, which are too few at the end and after a problem.
    std::size_t read(std::span<char> into);
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

private:
    Result<std::string_view> bytesAhead();

    std::string tail_;
    std::uint64_t tailAt_ = 0;
    ReadAgain again_;
    std::size_t passes_ = 0;
    ByteSource pass_;
    std::string_view piece_; ///< the last that the pass gave
    std::uint64_t pieceAt_ = 0;
    std::uint64_t place_ = 0;
    std::optional<Problem> problem_;
};

} // namespace hanoi
