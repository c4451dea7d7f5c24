#include "native/log_file.hpp"

#include <filesystem>
#include <fstream>

#include "formats/event_log.hpp"
#include "native/files.hpp"

namespace hanoi {

namespace {

/// True after a full disk or an editor has left the last line without its end.
bool endsInMidLine(const std::string& path) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable))
        return false;
    std::ifstream file(path, std::ios::binary);
    char last = 0;
    return file.seekg(-1, std::ios::end).get(last) && last != '\n';
}

} // namespace

Result<app::LogSink> openLog(const std::string& path, Instant now) {
    HANOI_TRY(opened, File::openToAppend(path));
    if (endsInMidLine(path)) {
        HANOI_CHECK(opened.write("\n"));
    }
    return [file = std::make_shared<File>(std::move(opened)), now](const Event& event, const Snapshot& game,
                                                                   Instant time) {
        const std::string line = logLine(event, game, time - now);
        return line.empty() ? Result<void>() : file->write(line);
    };
}

} // namespace hanoi
