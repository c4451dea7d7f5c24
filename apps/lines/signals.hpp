#pragma once

#include <array>
#include <csignal>
#include <optional>

namespace hanoi {

/// While it exists, the signals that concern a terminal only join a queue, so that the game can be saved and
/// the terminal restored by ordinary code. Those that were being ignored still are. If a stalled terminal
/// holds that code up, SIGTERM and SIGHUP end the program five seconds later all the same.
class Signals {
public:
    Signals();
    Signals(const Signals&) = delete;
    Signals(Signals&&) = delete;
    Signals& operator=(const Signals&) = delete;
    Signals& operator=(Signals&&) = delete;
    ~Signals();

    /// Readable while something is in the queue.
    [[nodiscard]] int file() const { return pipe_[0]; }
    [[nodiscard]] std::optional<int> take() const;

    /// Queues a zero, which is no signal.
    static void wake();

    static bool ends(int signal) { return signal != 0 && signal != SIGWINCH && signal != SIGTSTP; }

    /// Does what Ctrl-Z would have done. Gives the signal, if one ends the program meanwhile: it is then in
    /// the background, where touching the terminal would stop it again.
    [[nodiscard]] std::optional<int> stopUntilInForeground() const;

private:
    static constexpr std::array caught{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

    std::array<int, 2> pipe_{-1, -1};
    std::array<struct sigaction, caught.size()> former_{};
};

} // namespace hanoi
