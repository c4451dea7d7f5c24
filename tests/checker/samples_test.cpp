#include <filesystem>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "checking.hpp"
#include "core/text.hpp"

namespace hanoi::test {
namespace {

/// A file holds many texts, each under a line "=== OUTCOME | OPTIONS". An outcome may leave out its line.
/// A text that ends in "<cut>" has no last line end.
void checkSamples(const std::filesystem::path& file) {
    std::stringstream read;
    read << '\n' << std::ifstream(file).rdbuf();
    const std::string all = text::replaceAll(read.str(), "\n=== ", "\n\x01");
    const auto samples = text::split(all, '\x01');
    EXPECT_GT(samples.size(), 1U) << file;
    for (const std::string_view sample : std::span(samples).subspan(1)) {
        const auto heading = text::split(sample.substr(0, sample.find('\n')), '|');
        const std::string_view expected = text::trim(heading.front());
        const std::string list =
            text::replaceAll(std::string(sample.substr(sample.find('\n') + 1)), "<cut>\n", "");
        std::string found = outcome(list, heading.size() > 1 ? heading[1] : "");
        if (expected.find(" at line") == std::string_view::npos)
            found = found.substr(0, found.find(" at line"));
        EXPECT_EQ(found, expected) << file.filename() << ": " << sample;
    }
}

TEST(Samples, GetTheirVerdicts) {
    for (const auto& file : std::filesystem::directory_iterator(HANOI_SOURCE_DIR "/tests/checker/samples"))
        checkSamples(file.path());
}

} // namespace
} // namespace hanoi::test
