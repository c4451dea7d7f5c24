#include "cli/frozen_text.hpp"

#include <cstring>
#include <new>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/uio.h>

namespace hanoi::cli {

FrozenText::FrozenText(std::string_view text)
    : pages_(
          ::mmap(nullptr, indent + text.size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
      size_(text.size()) {
    if (pages_ == MAP_FAILED)
        throw std::bad_alloc();
    std::memcpy(start(), text.data(), size_);
}

FrozenText::~FrozenText() {
    ::munmap(pages_, indent + size_);
}

std::string_view FrozenText::lendTo([[maybe_unused]] int descriptor) const {
    std::size_t lent = 0;
#ifdef __linux__
    while (lent < size_) {
        const iovec rest{start() + lent, size_ - lent};
        const ssize_t count = ::vmsplice(descriptor, &rest, 1, 0);
        if (count <= 0)
            break; // a plain write of the rest will either work or find the cause
        lent += static_cast<std::size_t>(count);
    }
#endif
    return view().substr(lent);
}

} // namespace hanoi::cli
