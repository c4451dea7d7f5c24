#pragma once

#include <utility>

#include "app/ports.hpp"
#include "play/session.hpp"

namespace hanoi::app {

/// Holds events for the log until a search can say how far each was from the goal. Ends at its first failure.
class LogQueue {
public:
    explicit LogQueue(LogSink log) : log_(std::move(log)) {}

    void add(const Events& events, const Session& session, Instant now);
    void flush(const Solver& solver);
    [[nodiscard]] bool waiting() const { return !entries_.empty(); }
    std::optional<Problem> takeFailure() { return std::exchange(failure_, std::nullopt); }

private:
    struct Entry {
        Event event;
        Snapshot game;
        Instant time;
    };

    LogSink log_;
    std::vector<Entry> entries_;
    std::optional<Problem> failure_;
};

} // namespace hanoi::app
