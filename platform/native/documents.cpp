#include "native/documents.hpp"

#include "formats/file_kinds.hpp"
#include "native/decoding.hpp"
#include "native/docx.hpp"

namespace hanoi {

namespace {

Result<ByteSource> textByKind(ByteSource bytes, ReadAgain again, Allowance& allowance) {
    HANOI_TRY(head, peek(bytes, zipSignature.size()));
    if (head.starts_with(zipSignature))
        return Archive::from(bytes, std::move(again), allowance).and_then(textOfDocx);
    HANOI_CHECK(refuseKnownKinds(head));
    return decoded(std::move(bytes));
}

} // namespace

ByteSource textOf(ByteSource bytes, ReadAgain again, Allowance* allowance) {
    return [bytes = std::move(bytes), again = std::move(again), allowance, text = ByteSource()]() mutable {
        if (!text) {
            Allowance own;
            auto opened =
                textByKind(std::move(bytes), std::move(again), allowance != nullptr ? *allowance : own);
            text = opened ? std::move(*opened) : failing(opened.error());
        }
        return text();
    };
}

ByteSource textOf(File& file) {
    return textOf(file.source(), [&file]() -> ByteSource {
        if (file.rewind())
            return file.source();
        return failing({Fault::fileTooLarge, {{"most", limits::documentBytes}}});
    });
}

} // namespace hanoi
