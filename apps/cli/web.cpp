#include <cstdlib>
#include <filesystem>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/output.hpp"
#include "cli/page.hpp"
#include "cli/puzzle_options.hpp"
#include "core/text.hpp"
#include "native/files.hpp"
#include "play/setup.hpp"

namespace hanoi::cli {

namespace {

constexpr Option pageFileOption{"--html", "FILE", words::help::webHtml};

std::string addressOf(const std::string& path) {
    std::error_code ignored;
    std::string address = "file://";
    for (const char c : std::filesystem::absolute(path, ignored).string())
        if (text::isLetter(c) || text::isDigit(c) ||
            std::string_view("/-._~").find(c) != std::string_view::npos)
            address += c;
        else
            address += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    return address;
}

/// A desktop drops the # part when it opens a file, so it is given a small page that leads to the address.
/// That stays in the temporary folder, because nothing tells when the browser has read it.
Result<std::string> pageLeadingTo(const std::string& address) {
    std::error_code ignored;
    std::string folder = std::filesystem::temp_directory_path(ignored) / "hanoi-XXXXXX";
    if (::mkdtemp(folder.data()) == nullptr)
        return failOn(folder, Fault::cannotWrite, {errno, std::generic_category()});
    std::string path = folder + "/open.html";
    HANOI_CHECK(replaceFile(
        path, fmt::format(R"(<!DOCTYPE html><meta http-equiv="refresh" content="0;url={}">)", address)));
    return path;
}

bool openOnDesktop(std::string path) {
    std::string opener = "xdg-open";
    const std::array<char*, 3> call{opener.data(), path.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    return ::posix_spawnp(&child, opener.c_str(), nullptr, nullptr, call.data(), environ) == 0 &&
           ::waitpid(child, &status, 0) == child && status == 0;
}

Result<ExitCode> openPage(const Arguments& arguments) {
    std::string link;
    if (namesPuzzle(arguments)) {
        HANOI_TRY(setup, readPuzzle(arguments).and_then(Setup::freePlay));
        link = "#play/" + toCode(setup.puzzle());
    }
    HANOI_TRY(page, findPage());
    if (const auto file = arguments[pageFileOption]) {
        HANOI_TRY(html, readText(page, limits::documentBytes));
        HANOI_CHECK(replaceFile(*file, html));
        return link.empty() ? ExitCode::done : print(addressOf(*file) + link + '\n');
    }
    const std::string address = addressOf(page) + link;
    HANOI_TRY(opened, link.empty() ? page : pageLeadingTo(address));
    if (openOnDesktop(opened))
        return ExitCode::done;
    HANOI_CHECK(print(address + '\n'));
    return fail(Fault::noBrowser);
}

} // namespace

Result<std::string> findPage() {
    std::error_code error;
    const auto page =
        boost::dll::program_location(error).parent_path().parent_path() / "share/hanoi/hanoi.html";
    const auto found = std::filesystem::canonical(page, error);
    if (error)
        return fail(Fault::noPage);
    return found.string();
}

Command webCommand() {
    return {"web", words::help::web(), Takes::puzzle, {pageFileOption}, openPage};
}

} // namespace hanoi::cli
