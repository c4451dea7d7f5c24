#pragma once

#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "core/problem.hpp"

namespace hanoi {

/// An open file, pipe or device. Its failures carry its name.
class File {
public:
    static constexpr std::size_t bytesAtOnce = std::size_t{128} << 10;

    static Result<File> openToRead(const std::string& path);

    /// Under this name, in its failures.
    static Result<File> standardInput(std::string name);

    /// Creates the file if it is not there.
    static Result<File> openToAppend(const std::string& path);

    /// To read, and to write too, which a lock needs on a network.
    static Result<File> openToLock(const std::string& path);

    File(const File&) = delete;
    File(File&& other) noexcept
        : descriptor_(std::exchange(other.descriptor_, closed)), name_(std::move(other.name_)) {}
    File& operator=(const File&) = delete;
    File& operator=(File&& other) noexcept;
    ~File();

    /// The next bytes, valid until the next call, or none at the end.
    Result<std::string_view> readSome();
    /// The file must outlive it.
    auto source() {
        return [this] { return readSome(); };
    }

    /// Adds to `bytes` until they are more than `most`. True if the file ended first.
    Result<bool> readPast(std::size_t most, std::string& bytes);

    /// False for a pipe.
    bool rewind();

    [[nodiscard]] bool isTerminal() const;

    Result<void> write(std::string_view bytes);

    /// Takes from `bytes` as much as it could write, also when it fails. For a regular file.
    Result<void> drain(std::string& bytes);

    /// Locks the file until it is closed. False if it is locked already.
    bool tryLock();

private:
    friend Result<void> replaceFile(const std::string& path, std::string_view bytes);

    static constexpr int closed = -1;

    File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

    static Result<File> open(const std::string& path, int flags, Fault fault);

    int descriptor_;
    std::string name_;
    std::string buffer_;
};

/// A whole file as UTF-8 with "\n" line ends, however it was saved. Reading stops once past `mostBytes`.
Result<std::string> readText(const std::string& path, std::size_t mostBytes);

/// Afterwards the file has all the bytes, or is as it was, even after a crash.
Result<void> replaceFile(const std::string& path, std::string_view bytes);

/// Creates the folder if need be, and closes it to other users.
Result<void> makePrivateFolder(const std::string& path);

/// Writes all the bytes to a file descriptor, in one call if it takes them.
std::error_code writeAll(int descriptor, std::string_view bytes);

/// A failure to read or write, with the system's cause.
tl::unexpected<Problem> failOn(std::string_view file, Fault fault, std::error_code cause);

} // namespace hanoi
