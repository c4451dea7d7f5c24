#include "native/archive.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include <minizip/unzip.h>
#include <sys/stat.h>

#include "native/decoding.hpp"
#include "native/files.hpp"
#include "native/libraries.hpp"

namespace hanoi {

namespace {

constexpr const char* zipLibrary = "libminizip.so.1";

Result<Archive::Member> currentMember(void* zip, Allowance& allowance) {
    unz_file_info64 about{};
    unz64_file_pos place{};
    std::array<char, 1024> name{};
    if (HANOI_LOADED(unzGetCurrentFileInfo64)(zip, &about, name.data(), name.size() - 1, nullptr, 0, nullptr,
                                              0) != UNZ_OK ||
        HANOI_LOADED(unzGetFilePos64)(zip, &place) != UNZ_OK)
        return fail(Fault::archiveDamaged);
    // The size can be trusted, because minizip unpacks no more than it.
    if (about.uncompressed_size > allowance.bytes)
        return fail(Fault::archiveTooLarge, {{"most", limits::unpackedBytes >> 30}});
    allowance.bytes -= about.uncompressed_size;
    HANOI_TRY(path, decodedName(name.data(), "ibm-437"));
    std::ranges::replace(path, '\\', '/');
    return Archive::Member{path, S_ISLNK(about.external_fa >> 16), place.pos_in_zip_directory,
                           place.num_of_file};
}

/// Gives its size.
Result<std::uint64_t> startReading(void* zip, const unz64_file_pos& place) {
    unz_file_info64 about{};
    if (HANOI_LOADED(unzGoToFilePos64)(zip, &place) != UNZ_OK ||
        HANOI_LOADED(unzGetCurrentFileInfo64)(zip, &about, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
        return fail(Fault::memberDamaged);
    if ((about.flag & 1U) != 0)
        return fail(Fault::memberLocked);
    if (about.compression_method != 0 && about.compression_method != Z_DEFLATED)
        return fail(Fault::memberMethod);
    if (HANOI_LOADED(unzOpenCurrentFile)(zip) != UNZ_OK)
        return fail(Fault::memberDamaged);
    return about.uncompressed_size;
}

zlib_filefunc64_def accessTo(Seeker& seeker) {
    zlib_filefunc64_def access{};
    access.opaque = &seeker;
    access.zopen64_file = [](void* own, const void* /*path*/, int /*mode*/) { return own; };
    access.zread_file = [](void* own, void* /*stream*/, void* into, uLong size) -> uLong {
        return static_cast<Seeker*>(own)->read({static_cast<char*>(into), size});
    };
    access.ztell64_file = [](void* own, void* /*stream*/) -> ZPOS64_T {
        return static_cast<Seeker*>(own)->place();
    };
    access.zseek64_file = [](void* own, void* /*stream*/, ZPOS64_T offset, int origin) {
        Seeker& bytes = *static_cast<Seeker*>(own);
        if (origin != ZLIB_FILEFUNC_SEEK_SET)
            offset += origin == ZLIB_FILEFUNC_SEEK_END ? bytes.size() : bytes.place();
        bytes.seek(offset);
        return 0L;
    };
    access.zclose_file = access.zerror_file = [](void* /*own*/, void* /*stream*/) { return 0; };
    return access;
}

/// To minizip, bytes that could not be had are damage.
Problem causeOf(Problem problem, const Seeker* seeker) {
    return seeker != nullptr ? seeker->problem().value_or(std::move(problem)) : std::move(problem);
}

} // namespace

void Archive::Closer::operator()(void* zip) const {
    HANOI_LOADED(unzClose)(zip);
}

Result<Archive> Archive::open(const std::string& path, Allowance& allowance) {
    HANOI_CHECK(native::loadLibrary(zipLibrary));
    std::FILE* stream = std::fopen(path.c_str(), "rbe");
    if (stream == nullptr)
        return failOn(path, Fault::cannotRead, {errno, std::generic_category()});
    zlib_filefunc64_def access{};
    HANOI_LOADED(fill_fopen64_filefunc)(&access);
    access.opaque = stream;
    access.zopen64_file = [](void* opened, const void* /*path*/, int /*mode*/) { return opened; };
    Archive archive;
    HANOI_CHECK(archive.list(HANOI_LOADED(unzOpen2_64)("", &access), allowance));
    return archive;
}

Result<Archive> Archive::from(const ByteSource& bytes, ReadAgain again, Allowance& allowance) {
    HANOI_CHECK(native::loadLibrary(zipLibrary));
    HANOI_TRY(seeker, Seeker::over(bytes, std::move(again)));
    Archive archive;
    archive.seeker_ = std::make_unique<Seeker>(std::move(seeker));
    zlib_filefunc64_def access = accessTo(*archive.seeker_);
    HANOI_CHECK(archive.list(HANOI_LOADED(unzOpen2_64)("", &access), allowance));
    return archive;
}

Result<void> Archive::list(void* zip, Allowance& allowance) {
    zip_.reset(zip);
    unz_global_info64 about{};
    if (!zip_ || HANOI_LOADED(unzGetGlobalInfo64)(zip_.get(), &about) != UNZ_OK)
        return fail(Fault::archiveDamaged);
    if (about.number_entry > allowance.members)
        return fail(Fault::archiveTooMany, {{"most", limits::archiveMembers}});
    Allowance left{allowance.members - about.number_entry, allowance.bytes};
    while (members_.size() < about.number_entry) {
        if (!members_.empty() && HANOI_LOADED(unzGoToNextFile)(zip_.get()) != UNZ_OK)
            return fail(Fault::archiveDamaged);
        HANOI_TRY(member, currentMember(zip_.get(), left));
        members_.push_back(std::move(member));
    }
    allowance = left;
    return {};
}

ByteSource Archive::read(const Member& member) const {
    const auto size = startReading(zip_.get(), {member.offset, member.number});
    if (!size)
        return failing(causeOf(size.error(), seeker_.get()));
    return [zip = zip_.get(), seeker = seeker_.get(), left = *size,
            buffer = std::string()]() mutable -> Result<std::string_view> {
        buffer.resize(std::min<std::uint64_t>(left, File::bytesAtOnce));
        if (buffer.empty())
            return buffer;
        left -= buffer.size();
        const int count =
            HANOI_LOADED(unzReadCurrentFile)(zip, buffer.data(), static_cast<unsigned>(buffer.size()));
        // Closing it compares the checksum.
        if (count != std::ssize(buffer) || (left == 0 && HANOI_LOADED(unzCloseCurrentFile)(zip) != UNZ_OK))
            return tl::unexpected(causeOf({Fault::memberDamaged}, seeker));
        return buffer;
    };
}

} // namespace hanoi
