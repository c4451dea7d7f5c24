#pragma once

#include <memory>

#include "core/limits.hpp"
#include "native/seeker.hpp"

namespace hanoi {

/// What is left of the limits for an archive, together with those inside it.
struct Allowance {
    std::uint64_t members = limits::archiveMembers;
    std::uint64_t bytes = limits::unpackedBytes;
};

/// A zip, read by minizip. One that is past the allowance is refused before anything is unpacked.
class Archive {
public:
    struct Member {
        std::string path; ///< with slashes, and a last one for a folder
        bool isLink = false;
        std::uint64_t offset = 0; ///< with the number, its place in the directory
        std::uint64_t number = 0;
    };

    static Result<Archive> open(const std::string& path, Allowance& allowance);

    /// One that is no file of its own.
    static Result<Archive> from(const ByteSource& bytes, ReadAgain again, Allowance& allowance);

    /// If not, its members must be read in their own order.
    [[nodiscard]] bool seeksFreely() const { return !seeker_ || seeker_->holdsAll(); }

    [[nodiscard]] const std::vector<Member>& members() const { return members_; }

    /// Valid until another member is read, and as long as the archive. Damage shows as a failure.
    [[nodiscard]] ByteSource read(const Member& member) const;

private:
    struct Closer {
        void operator()(void* zip) const;
    };

    /// Takes the zip over, which is null if it could not be opened.
    Result<void> list(void* zip, Allowance& allowance);

    std::unique_ptr<Seeker> seeker_;
    std::unique_ptr<void, Closer> zip_;
    std::vector<Member> members_;
};

} // namespace hanoi
