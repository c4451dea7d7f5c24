// What the libraries expect of a system. With these, the module imports nothing from WASI.
#include <cstdint>
#include <cstdlib>

#include <boost/throw_exception.hpp>
#include <wasi/api.h>

void boost::throw_exception(const std::exception& /*error*/) {
    std::abort();
}

void boost::throw_exception(const std::exception& /*error*/, const source_location& /*where*/) {
    std::abort();
}

// NOLINTBEGIN(readability-identifier-naming): the C library chose the names
extern "C" {

std::uintptr_t __stack_chk_guard = 0xff0a0d00;

[[noreturn]] void __stack_chk_fail() {
    std::abort();
}

/// The one thread never ends.
int __cxa_thread_atexit(void (*)(void*), void*, void*) {
    return 0;
}

// The environment is empty, and no file is open.

std::int32_t __imported_wasi_snapshot_preview1_environ_sizes_get(std::size_t* count, std::size_t* bytes) {
    *count = 0;
    *bytes = 0;
    return __WASI_ERRNO_SUCCESS;
}

std::int32_t __imported_wasi_snapshot_preview1_environ_get(std::int32_t, std::int32_t) {
    return __WASI_ERRNO_SUCCESS;
}

std::int32_t __imported_wasi_snapshot_preview1_fd_close(std::int32_t) {
    return __WASI_ERRNO_BADF;
}

std::int32_t __imported_wasi_snapshot_preview1_fd_seek(std::int32_t, std::int64_t, std::int32_t,
                                                       std::int32_t) {
    return __WASI_ERRNO_BADF;
}

std::int32_t __imported_wasi_snapshot_preview1_fd_write(std::int32_t, std::int32_t, std::int32_t,
                                                        std::int32_t) {
    return __WASI_ERRNO_BADF;
}

[[noreturn]] void __imported_wasi_snapshot_preview1_proc_exit(std::int32_t) {
    std::abort();
}
}
// NOLINTEND(readability-identifier-naming)
