#include "formats/file_kinds.hpp"

#include <array>

namespace hanoi {

namespace {

struct Signature {
    std::string_view kind;
    Fault fault;
    std::string_view bytes;
    std::size_t at = 0;
};

} // namespace

Result<void> refuseKnownKinds(std::string_view head) {
    using namespace std::string_view_literals;
    using enum Fault;
    constexpr std::array signatures{Signature{"PNG", listPicture, "\x89PNG"},
                                    Signature{"JPEG", listPicture, "\xff\xd8\xff"},
                                    Signature{"GIF", listPicture, "GIF8"},
                                    Signature{"TIFF", listPicture, "II*\0"sv},
                                    Signature{"TIFF", listPicture, "MM\0*"sv},
                                    Signature{"WebP", listPicture, "WEBPVP8", 8},
                                    Signature{"HEIC", listPicture, "ftyphei", 4},
                                    Signature{".doc, .xls", listOldOffice, "\xd0\xcf\x11\xe0"},
                                    Signature{"zip", listPacked, zipSignature},
                                    Signature{"gzip", listOtherArchive, "\x1f\x8b\x08"},
                                    Signature{"xz", listOtherArchive,
                                              "\xfd"
                                              "7zXZ"},
                                    Signature{"7z", listOtherArchive, "7z\xbc\xaf"},
                                    Signature{"RAR", listOtherArchive, "Rar!\x1a"},
                                    Signature{"tar", listOtherArchive, "ustar\0"sv, 257},
                                    Signature{"tar", listOtherArchive, "ustar  \0"sv, 257},
                                    Signature{"ELF", listCompiled,
                                              "\x7f"
                                              "ELF"},
                                    Signature{".exe", listCompiled, "MZ\x90\0"sv},
                                    Signature{"Mach-O", listCompiled, "\xcf\xfa\xed\xfe"},
                                    Signature{".class", listCompiled, "\xca\xfe\xba\xbe"}};
    for (const auto& [kind, fault, bytes, at] : signatures)
        if (head.size() > at && head.substr(at).starts_with(bytes))
            return fail(fault, {{"kind", kind}});
    return {};
}

} // namespace hanoi
