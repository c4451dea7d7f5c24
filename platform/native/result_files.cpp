#include "native/result_files.hpp"

#include <filesystem>

namespace hanoi {

Result<void> ResultFiles::claim(const std::string& name) {
    if (folder_.empty())
        return fail(Fault::emptyFileName);
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (error)
        return failOn(folder_, Fault::cannotWrite, error);
    for (const char* ending : {".trials.csv", ".moves.csv"}) {
        const std::string path = std::filesystem::path(folder_) / (name + ending);
        // A device or a pipe keeps nothing, and reading it might never end.
        if (std::filesystem::is_other(path, error))
            return failOn(path, Fault::cannotWrite, std::make_error_code(std::errc::invalid_seek));
        HANOI_TRY(file, File::openToAppend(path));
        if (!file.tryLock())
            return inFile<void>(path, fail(Fault::studyInUse));
        files_.push_back({path, std::move(file)});
    }
    return {};
}

Result<study::Sheets> ResultFiles::read() {
    std::vector<std::string> texts;
    for (Open& open : files_) {
        HANOI_TRY(file, File::openToRead(open.path));
        HANOI_CHECK(file.readPast(SIZE_MAX, texts.emplace_back()));
        open.whole = study::wholeLines(texts.back()).size();
        open.torn = open.whole < texts.back().size();
    }
    return study::Sheets{std::move(texts.at(0)), std::move(texts.at(1))};
}

Result<void> ResultFiles::append(study::Sheet sheet, std::string_view lines) {
    Open& open = files_.at(static_cast<std::size_t>(sheet));
    std::error_code error;
    if (std::exchange(open.torn, false))
        std::filesystem::resize_file(open.path, open.whole, error);
    // Rows that went to a file that has been removed or replaced would be lost without a word.
    else if (std::filesystem::file_size(open.path, error) != open.whole && !error)
        return inFile<void>(open.path, fail(Fault::studyChanged));
    if (error)
        return failOn(open.path, Fault::cannotWrite, error);
    auto written = open.file.write(lines);
    if (written)
        open.whole += lines.size();
    else
        std::filesystem::resize_file(open.path, open.whole, error);
    return written;
}

} // namespace hanoi
