#include "app/log_queue.hpp"

namespace hanoi::app {

void LogQueue::add(const Events& events, const Session& session, Instant now) {
    if (!log_)
        return;
    for (const Event& event : events)
        entries_.push_back({event, session.view(now), now});
}

void LogQueue::flush(const Solver& solver) {
    for (auto& [event, game, time] : std::exchange(entries_, {})) {
        if (!log_)
            return;
        if (!game.remaining)
            game.remaining = solver.knownDistance(game.position);
        if (auto written = log_(event, game, time); !written) {
            failure_ = std::move(written.error());
            log_ = {};
        }
    }
}

} // namespace hanoi::app
