#include "native/seeker.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace hanoi {

Result<Seeker> Seeker::over(const ByteSource& bytes, ReadAgain again) {
    Seeker seeker;
    seeker.again_ = std::move(again);
    for (;;) {
        HANOI_TRY(more, bytes());
        if (more.empty())
            return seeker;
        if (seeker.size() + more.size() > limits::unpackedBytes)
            return fail(Fault::archiveTooLarge, {{"most", limits::unpackedBytes >> 30}});
        if (seeker.tail_.size() + more.size() > limits::documentBytes) {
            const std::size_t dropped = seeker.tail_.size() / 2;
            seeker.tail_.erase(0, dropped);
            seeker.tailAt_ += dropped;
        }
        seeker.tail_ += more;
    }
}

std::size_t Seeker::read(std::span<char> into) {
    std::size_t done = 0;
    while (done < into.size()) {
        const auto bytes = bytesAhead();
        if (!bytes)
            problem_ = bytes.error();
        if (!bytes || bytes->empty())
            break;
        const std::size_t count = bytes->copy(&into[done], into.size() - done);
        done += count;
        place_ += count;
    }
    return done;
}

Result<std::string_view> Seeker::bytesAhead() {
    constexpr std::size_t mostPasses = 16;
    if (place_ >= tailAt_)
        return std::string_view(tail_).substr(std::min(place_, size()) - tailAt_);
    if (!pass_ || place_ < pieceAt_) {
        if (!again_ || ++passes_ > mostPasses)
            return fail(Fault::fileTooLarge, {{"most", limits::documentBytes}});
        pass_ = again_();
        piece_ = {};
        pieceAt_ = 0;
    }
    while (place_ >= pieceAt_ + piece_.size()) {
        pieceAt_ += std::exchange(piece_, {}).size();
        HANOI_TRY(next, pass_());
        if (next.empty())
            return next;
        piece_ = next;
    }
    return piece_.substr(place_ - pieceAt_);
}

} // namespace hanoi
