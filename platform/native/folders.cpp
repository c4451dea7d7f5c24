#include "native/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"
#include "native/documents.hpp"
#include "native/files.hpp"

namespace hanoi {

namespace {

bool isNamedZip(std::string_view path) {
    return text::toLower(path).ends_with(".zip");
}

bool isHiddenName(std::string_view name) {
    return name.starts_with('.') || name == "__MACOSX";
}

struct PlacedMember {
    std::string path; ///< with a NUL for each slash, so that it sorts as the folders would
    const Archive::Member* member;
};

std::vector<PlacedMember> visibleMembers(const Archive& archive) {
    std::vector<PlacedMember> visible;
    for (const Archive::Member& member : archive.members()) {
        std::vector<std::string> parts;
        for (const std::string_view part : text::split(member.path, '/'))
            if (!part.empty() && part != ".")
                parts.emplace_back(part);
        if (!parts.empty() && std::ranges::none_of(parts, isHiddenName))
            visible.push_back({text::join(parts, std::string(1, '\0')), &member});
    }
    if (archive.seeksFreely())
        std::ranges::stable_sort(visible, {}, &PlacedMember::path);
    return visible;
}

class FileWalk {
public:
    FileWalk(const WalkOptions& options, const app::TakeWork& take) : options_(options), take_(take) {}

    void start(const std::string& path) {
        student_ = path;
        visit(path, true);
        leaveStudent();
        if (!gaveAny_)
            give(path, failing({Fault::folderEmpty}));
    }

private:
    using Path = std::filesystem::path;

    void give(const std::string& file, ByteSource text) {
        gaveAny_ = true;
        owesWork_ = false;
        wanted_ = wanted_ && take_({student_, file, std::move(text)});
    }

    void meetStudent(std::string path) {
        if (path == student_)
            return;
        leaveStudent();
        student_ = std::move(path);
        owesWork_ = options_.perFolder;
    }

    void leaveStudent() {
        if (owesWork_)
            give(student_, failing({Fault::listNoFiles}));
    }

    /// The students are directly inside the top.
    void visit(const Path& path, bool isTop) {
        std::error_code unknown;
        if (std::filesystem::is_directory(path, unknown)) {
            visitFolder(path, isTop);
        } else if (isNamedZip(path.native())) {
            Allowance allowance;
            visitArchive(Archive::open(path, allowance), path, allowance, 1, isTop);
        } else {
            auto file = File::openToRead(path);
            give(path, file ? textOf(*file) : failing(file.error()));
        }
    }

    void visitFolder(const Path& folder, bool isTop) {
        namespace fs = std::filesystem;
        std::error_code error;
        if (std::ranges::any_of(above_,
                                [&](const Path& other) { return fs::equivalent(folder, other, error); }))
            return;
        std::vector<Path> entries;
        for (fs::directory_iterator entry(folder, error); !error && entry != end(entry);
             entry.increment(error))
            if (!isLeftOut(entry->path()))
                entries.push_back(entry->path());
        if (error)
            give(folder, failing(failOn(folder.native(), Fault::cannotRead, error).value()));
        std::ranges::sort(entries);
        above_.push_back(folder);
        for (const Path& entry : entries) {
            if (isTop)
                meetStudent(entry);
            if (wanted_ && (isTop || !leadsAway(entry)))
                visit(entry, false);
        }
        above_.pop_back();
    }

    [[nodiscard]] bool isLeftOut(const Path& entry) const {
        std::error_code unknown;
        // A pipe or a device might never answer.
        return isHiddenName(entry.filename().native()) || std::filesystem::is_other(entry, unknown) ||
               std::ranges::any_of(options_.leftOut, [&](const std::string& output) {
                   return std::filesystem::equivalent(entry, output, unknown);
               });
    }

    [[nodiscard]] bool leadsAway(const Path& entry) const {
        std::error_code unknown;
        if (!options_.perFolder || !std::filesystem::is_symlink(entry, unknown))
            return false;
        const Path own = std::filesystem::canonical(student_, unknown) / "";
        return !std::filesystem::canonical(entry, unknown).native().starts_with(own.native());
    }

    void visitArchive(const Result<Archive>& archive, const std::string& name, Allowance& allowance,
                      std::size_t depth, bool isTop) {
        if (!archive) {
            give(name, failing(archive.error()));
            return;
        }
        for (const auto& [path, member] : visibleMembers(*archive)) {
            if (isTop)
                meetStudent(name + '/' + path.substr(0, path.find('\0')));
            if (!wanted_ || member->isLink || member->path.ends_with('/'))
                continue;
            std::string file = name + '/';
            std::ranges::replace_copy(path, std::back_inserter(file), '\0', '/');
            const ReadAgain read = [&archive, which = member] { return archive->read(*which); };
            if (!isNamedZip(file))
                give(file, textOf(read(), read, &allowance));
            else if (depth < limits::archiveDepth)
                visitArchive(Archive::from(read(), read, allowance), file, allowance, depth + 1, false);
            else
                give(file, failing({Fault::archiveTooDeep, {{"most", limits::archiveDepth}}}));
        }
    }

    const WalkOptions& options_;
    const app::TakeWork& take_;
    std::vector<Path> above_; ///< so that a link back to one of these folders is not followed
    std::string student_;
    bool owesWork_ = false;
    bool gaveAny_ = false;
    bool wanted_ = true;
};

} // namespace

bool holdsFiles(const std::string& path) {
    std::error_code unknown;
    return std::filesystem::is_directory(path, unknown) || isNamedZip(path);
}

void eachFileIn(const std::string& path, const WalkOptions& options, const app::TakeWork& take) {
    FileWalk(options, take).start(path);
}

} // namespace hanoi
