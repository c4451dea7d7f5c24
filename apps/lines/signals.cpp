#include "lines/signals.hpp"

#include <atomic>
#include <cerrno>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

namespace hanoi {

namespace {

std::atomic<int> queueInlet = -1;

void enqueue(int signal) {
    const int error = errno;
    if (signal == SIGTERM || signal == SIGHUP)
        alarm(5);
    const auto byte = static_cast<unsigned char>(signal);
    std::ignore = ::write(queueInlet, &byte, 1);
    errno = error;
}

} // namespace

Signals::Signals() {
    if (pipe(pipe_.data()) != 0)
        return; // the handlers of ncurses then restore the terminal
    for (const int end : pipe_) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    queueInlet = pipe_[1];
    struct sigaction action{};
    action.sa_handler = enqueue;
    action.sa_flags = SA_RESTART;
    for (std::size_t i = 0; i < caught.size(); ++i) {
        sigaction(caught.at(i), nullptr, &former_.at(i));
        if (former_.at(i).sa_handler != SIG_IGN)
            sigaction(caught.at(i), &action, nullptr);
    }
}

Signals::~Signals() {
    if (queueInlet.exchange(-1) < 0)
        return;
    for (std::size_t i = 0; i < caught.size(); ++i)
        sigaction(caught.at(i), &former_.at(i), nullptr);
    close(pipe_[0]);
    close(pipe_[1]);
}

std::optional<int> Signals::take() const {
    unsigned char byte = 0;
    return ::read(file(), &byte, 1) == 1 ? std::optional<int>(byte) : std::nullopt;
}

void Signals::wake() {
    enqueue(0);
}

std::optional<int> Signals::stopUntilInForeground() const {
    const struct sigaction usual{};
    struct sigaction own{};
    sigaction(SIGTSTP, &usual, &own);
    std::ignore = std::raise(SIGTSTP);
    sigaction(SIGTSTP, &own, nullptr);
    while (true) {
        while (const auto signal = take())
            if (ends(*signal))
                return signal;
        if (const pid_t foreground = tcgetpgrp(STDIN_FILENO); foreground < 0 || foreground == getpgrp())
            return std::nullopt;
        std::ignore = std::raise(SIGSTOP);
    }
}

} // namespace hanoi
