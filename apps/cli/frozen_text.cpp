#include "cli/frozen_text.hpp"

#include <memory>
#include <new>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/uio.h>

namespace hanoi::cli {

namespace {

/// Readers' buffers begin near the start of a page, and Zen 3 processors copy several times slower to a
/// place in a page that is just past that of the source.
constexpr std::size_t indentInPage = 2048;
constexpr std::size_t hugePage = std::size_t{2} << 20;

std::span<char> freshPages(std::size_t bytes) {
    void* pages = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        throw std::bad_alloc();
    return {static_cast<char*>(pages), bytes};
}

} // namespace

FrozenText::FrozenText(std::string_view text)
    : pages_(freshPages(indentInPage + text.size())), room_(pages_.subspan(indentInPage)) {
    freeze(text.copy(room_.data(), room_.size()));
}

FrozenText::FrozenText() : pages_(freshPages(2 * hugePage)) {
    void* start = pages_.data();
    std::size_t bytes = pages_.size();
    room_ = {static_cast<char*>(std::align(hugePage, hugePage, start, bytes)), hugePage};
#ifdef MADV_HUGEPAGE
    ::madvise(start, hugePage, MADV_HUGEPAGE);
#endif
}

FrozenText::~FrozenText() {
    ::munmap(pages_.data(), pages_.size());
}

void FrozenText::freeze(std::size_t bytes) {
    text_ = room_.first(bytes);
    room_ = room_.subspan(bytes);
}

std::string_view FrozenText::lendTo([[maybe_unused]] int descriptor) const {
    std::span<char> rest = text_;
#ifdef __linux__
    while (!rest.empty()) {
        const iovec piece{rest.data(), rest.size()};
        const ssize_t count = ::vmsplice(descriptor, &piece, 1, 0);
        if (count <= 0)
            break; // a plain write of the rest will either work or find the cause
        rest = rest.subspan(static_cast<std::size_t>(count));
    }
#endif
    return {rest.data(), rest.size()};
}

} // namespace hanoi::cli
