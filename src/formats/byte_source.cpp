#include "formats/byte_source.hpp"

#include <memory>

namespace hanoi {

ByteSource bytesOf(std::string_view bytes) {
    return [bytes]() mutable -> Result<std::string_view> {
        const std::string_view next = bytes.substr(0, std::size_t{1} << 20);
        bytes.remove_prefix(next.size());
        return next;
    };
}

ByteSource failing(Problem problem) {
    return [problem = std::move(problem)]() -> Result<std::string_view> { return tl::unexpected(problem); };
}

Result<std::string_view> peek(ByteSource& source, std::size_t least) {
    const auto head = std::make_shared<std::string>();
    bool ended = false;
    while (head->size() < least && !ended) {
        HANOI_TRY(more, source());
        ended = more.empty();
        *head += more;
    }
    source = [rest = std::move(source), head, ended, given = false]() mutable -> Result<std::string_view> {
        if (!std::exchange(given, true))
            return *head;
        // A terminal must not be read again after its end.
        return ended ? std::string_view() : rest();
    };
    return *head;
}

Result<std::string> readAll(const ByteSource& source, std::size_t most) {
    for (std::string all;;) {
        HANOI_TRY(more, source());
        if (more.empty())
            return all;
        if (all.size() + more.size() > most)
            return fail(Fault::fileTooLarge, {{"most", most}});
        all += more;
    }
}

} // namespace hanoi
