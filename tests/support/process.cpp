#include "support/process.hpp"

#include <cstdlib>
#include <stdexcept>
#include <vector>

#include <spawn.h>
#include <sys/wait.h>

namespace hanoi::test {

namespace {

std::vector<char*> pointersTo(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i)
        pointers[i] = words[i].data();
    return pointers;
}

} // namespace

Finished Shell::run(std::string_view commands, std::string_view input) const {
    write(".in", input);
    write(".sh", "cd && exec <.in >.out 2>.err\n" + std::string(commands));
    const char* systemPath = std::getenv("PATH");
    std::vector<std::string> words{"timeout", "60", "bash", "-o", "pipefail", path(".sh")};
    std::vector<std::string> environment{"HOME=" + path(), "BROWSER=true", "XDG_DATA_HOME=" + path("data"),
                                         "PATH=" HANOI_PROGRAMS_DIR ":" +
                                             std::string(systemPath != nullptr ? systemPath : "/usr/bin")};
    pid_t child = 0;
    int status = 0;
    if (::posix_spawnp(&child, "timeout", nullptr, nullptr, pointersTo(words).data(),
                       pointersTo(environment).data()) != 0 ||
        ::waitpid(child, &status, 0) != child)
        throw std::runtime_error("cannot run: " + std::string(commands));
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".out"), read(".err")};
}

std::string Shell::output(std::string_view commands, std::string_view input) const {
    const auto [status, out, err] = run(commands, input);
    if (status != 0 || !err.empty())
        throw std::runtime_error(std::string(commands) + " gave " + std::to_string(status) + ": " + err);
    return out;
}

} // namespace hanoi::test
