#pragma once

#include "app/log_queue.hpp"
#include "formats/protocol.hpp"

namespace hanoi::app {

/// A game that a program plays, line by line. It has neither a store nor jobs: nothing is kept or searched.
class ProgramGame {
public:
    ProgramGame(Session session, const Clock& clock, LogSink log)
        : session_(std::move(session)), clock_(clock), log_(std::move(log)) {}

    protocol::Turn start();
    protocol::Turn answer(const protocol::Request& request);

    std::optional<Problem> takeLogFailure() { return log_.takeFailure(); }

private:
    protocol::Answer play(Move move);
    void record(const Events& events);
    [[nodiscard]] protocol::Turn turnOf(const protocol::Answer& answer) const;

    Session session_;
    const Clock& clock_;
    LogQueue log_;
};

} // namespace hanoi::app
