#include "native/files.hpp"

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <random>
#include <tuple>

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/text.hpp"
#include "native/decoding.hpp"

namespace hanoi {

namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// Some callers hand over a pipe that does not block.
void awaitReady(int descriptor, short event) {
    pollfd wanted{.fd = descriptor, .events = event};
    ::poll(&wanted, 1, -1);
}

/// Where a chain of symbolic links ends, whether or not a file is there.
std::filesystem::path behindLinks(std::filesystem::path path, std::error_code& error) {
    constexpr int mostLinks = 40;
    for (int links = 0; links < mostLinks; ++links) {
        std::error_code noLink;
        const auto next = std::filesystem::read_symlink(path, noLink);
        if (noLink)
            return path;
        path = path.parent_path() / next;
    }
    error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    return path;
}

} // namespace

Result<File> File::open(const std::string& path, int flags, Fault fault) {
    if (path.empty())
        return fail(Fault::emptyFileName);
    const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666);
    if (descriptor < 0)
        return failOn(path, fault, lastError());
    File file(descriptor, path);
    // In the place of a standard stream that was closed, the file would get that stream's text.
    if (descriptor <= STDERR_FILENO)
        return File(::fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), path);
    return file;
}

Result<File> File::openToRead(const std::string& path) {
    return open(path, O_RDONLY, Fault::cannotRead);
}

Result<File> File::standardInput(std::string name) {
    const int descriptor = ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (descriptor < 0)
        return failOn(name, Fault::cannotRead, lastError());
#ifdef F_SETPIPE_SZ
    // A pipe's writer and reader then wait for each other less often. If this fails, only speed is lost.
    ::fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
    return File(descriptor, std::move(name));
}

Result<File> File::openToAppend(const std::string& path) {
    return open(path, O_WRONLY | O_CREAT | O_APPEND, Fault::cannotWrite);
}

Result<File> File::openToLock(const std::string& path) {
    return open(path, O_RDWR, Fault::cannotRead);
}

File& File::operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(name_, other.name_);
    return *this;
}

File::~File() {
    if (descriptor_ != closed)
        ::close(descriptor_);
}

Result<std::string_view> File::readSome() {
    buffer_.resize(bytesAtOnce);
    ssize_t count = 0;
    while ((count = ::read(descriptor_, buffer_.data(), buffer_.size())) < 0) {
        if (errno == EAGAIN)
            awaitReady(descriptor_, POLLIN);
        else if (errno != EINTR)
            return failOn(name_, Fault::cannotRead, lastError());
    }
    return std::string_view(buffer_.data(), static_cast<std::size_t>(count));
}

Result<bool> File::readPast(std::size_t most, std::string& bytes) {
    while (bytes.size() <= most) {
        HANOI_TRY(more, readSome());
        if (more.empty())
            return true;
        bytes += more;
    }
    return false;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file
bool File::rewind() {
    return ::lseek(descriptor_, 0, SEEK_SET) == 0;
}

bool File::isTerminal() const {
    return ::isatty(descriptor_) != 0;
}

Result<void> File::write(std::string_view bytes) {
    // A pipe whose reader has left is a failure to report, not the end of the program.
    const auto formerHandler = std::signal(SIGPIPE, SIG_IGN);
    const auto error = writeAll(descriptor_, bytes);
    std::ignore = std::signal(SIGPIPE, formerHandler);
    if (error)
        return failOn(name_, Fault::cannotWrite, error);
    return {};
}

Result<void> File::drain(std::string& bytes) {
    while (!bytes.empty()) {
        if (const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size()); count >= 0)
            bytes.erase(0, static_cast<std::size_t>(count));
        else if (errno != EINTR)
            return failOn(name_, Fault::cannotWrite, lastError());
    }
    return {};
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file
bool File::tryLock() {
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

Result<std::string> readText(const std::string& path, std::size_t mostBytes) {
    HANOI_TRY(file, File::openToRead(path));
    std::string bytes;
    HANOI_TRY(ended, file.readPast(mostBytes, bytes));
    if (ended)
        return inFile(path, readAll(decoded(bytesOf(bytes)), SIZE_MAX).map(text::plainLineEnds));
    return inFile<std::string>(path, fail(Fault::fileTooLarge, {{"most", mostBytes}}));
}

Result<void> replaceFile(const std::string& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    const auto former = fs::status(path, error);
    // A device or a pipe must not be replaced. A folder, or no name, fails here with its cause.
    if (path.empty() || (fs::exists(former) && !fs::is_regular_file(former)))
        return File::openToAppend(path).and_then([&](File file) { return file.write(bytes); });
    if (fs::exists(former) && ::access(path.c_str(), W_OK) != 0)
        return failOn(path, Fault::cannotWrite, lastError());

    error.clear();
    const fs::path target = behindLinks(path, error);
    if (error)
        return failOn(path, Fault::cannotWrite, error);
    const fs::path draft = target.parent_path() / (".hanoi-" + std::to_string(std::random_device()()));
    HANOI_TRY(file, inFile(path, File::open(draft, O_WRONLY | O_CREAT | O_EXCL, Fault::cannotWrite)));
    if (fs::exists(former))
        fs::permissions(draft, former.permissions(), error);
    error = writeAll(file.descriptor_, bytes);
    if (!error && (::fsync(file.descriptor_) != 0 || ::rename(draft.c_str(), target.c_str()) != 0))
        error = lastError();
    if (error) {
        ::unlink(draft.c_str());
        return failOn(path, Fault::cannotWrite, error);
    }
    // The new name lasts once its folder is synced. Not every folder allows that, and the file is whole
    // anyway.
    if (const auto folder = File::openToRead(target.parent_path() / "."))
        ::fsync(folder->descriptor_);
    return {};
}

Result<void> makePrivateFolder(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::create_directories(path, error);
    if (error)
        return failOn(path, Fault::cannotSave, error);
    // A file system without permissions, such as that of a memory stick, must still take the games.
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, error);
    return {};
}

std::error_code writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        if (const ssize_t count = ::write(descriptor, bytes.data(), bytes.size()); count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            awaitReady(descriptor, POLLOUT);
        } else if (errno != EINTR) {
            return lastError();
        }
    }
    return {};
}

tl::unexpected<Problem> failOn(std::string_view file, Fault fault, std::error_code cause) {
    return tl::unexpected(Problem{fault, {{"cause", cause.message()}}, std::string(file)});
}

} // namespace hanoi
