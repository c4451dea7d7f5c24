#include "cli/output.hpp"

#include <algorithm>
#include <csignal>
#include <tuple>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "native/files.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

Output::Output() {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
}

void Output::write(const FrozenText& text) {
    widenPipe();
    flush();
    if (open())
        error_ = writeAll(STDOUT_FILENO, text.lendTo(STDOUT_FILENO));
}

void Output::writeInto(std::size_t room, const std::function<std::size_t(std::span<char>)>& fill) {
    const std::size_t waiting = buffer_.size();
    if (!widenPipe()) {
        buffer_.resize(waiting + room);
        buffer_.resize(waiting + fill(std::span(buffer_).subspan(waiting)));
        flush();
        return;
    }
    if (!passing_ || passing_->room().size() < waiting + room)
        passing_.emplace();
    std::ranges::copy(buffer_, passing_->room().begin());
    buffer_.clear();
    passing_->freeze(waiting + fill(passing_->room().subspan(waiting, room)));
    write(*passing_);
}

/// Writer and reader then wait for each other less often. Where this fails, nothing is lost but speed.
bool Output::widenPipe() {
#ifdef F_SETPIPE_SZ
    if (!widePipe_.has_value())
        widePipe_ = ::fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20) > 0;
#endif
    return widePipe_.value_or(false);
}

Result<ExitCode> Output::finish() {
    flush();
    if (error_ && error_ != std::errc::broken_pipe)
        return failOn(words::standardOutput, Fault::cannotWrite, error_);
    return ExitCode::done;
}

std::optional<std::uint64_t> Output::room() {
    struct stat file{};
    struct statvfs disk{};
    const bool isFile = ::fstat(STDOUT_FILENO, &file) == 0 && S_ISREG(file.st_mode);
    // A file system that has no size reports no blocks.
    if (!isFile || ::fstatvfs(STDOUT_FILENO, &disk) != 0 || disk.f_blocks == 0)
        return std::nullopt;
    return (::geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize;
}

bool Output::isTerminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

void Output::flush() {
    if (open())
        error_ = writeAll(STDOUT_FILENO, buffer_);
    buffer_.clear();
}

Result<ExitCode> print(std::string_view text) {
    Output output;
    output.write(text);
    return output.finish();
}

void complain(std::string_view sentence) {
    // If this fails, there is nowhere left to say so.
    std::ignore = writeAll(STDERR_FILENO, words::complaint(sentence));
}

} // namespace hanoi::cli
