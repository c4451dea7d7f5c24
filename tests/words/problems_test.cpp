#include "words/problems.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "support/pseudo_language.hpp"

namespace hanoi {
namespace {

std::string sourceText(const std::filesystem::path& path) {
    std::ostringstream all;
    all << std::ifstream(HANOI_SOURCE_DIR / path).rdbuf();
    return all.str();
}

/// As they are declared, so that a new one cannot be forgotten here.
std::vector<std::string> faultNames() {
    const std::string header = sourceText("src/core/problem.hpp");
    const auto start = header.find("enum class Fault");
    const std::string list = header.substr(start, header.find("};", start) - start);
    std::vector<std::string> names;
    for (const std::string_view line : text::split(list, '\n'))
        if (line.ends_with(',') && line.find("//") == std::string_view::npos)
            names.emplace_back(text::trim(line.substr(0, line.size() - 1)));
    return names;
}

std::vector<std::string> sourcesThatFail() {
    std::vector<std::string> sources;
    for (const auto& folder : std::filesystem::directory_iterator(HANOI_SOURCE_DIR))
        if (const auto name = folder.path().filename(); name == "src" || name == "apps" || name == "platform")
            for (const auto& file : std::filesystem::recursive_directory_iterator(folder))
                if (file.is_regular_file() && file.path().parent_path().filename() != "words")
                    sources.push_back(sourceText(file));
    return sources;
}

/// The names of the details in the files that raise the fault. A few are added on the way up, to any fault.
std::set<std::string> detailsFor(const std::string& fault, const std::vector<std::string>& sources) {
    std::set<std::string> names{"cause", "text", "header", "kind"};
    for (const std::string& source : sources)
        if (source.find("Fault::" + fault) != std::string::npos)
            for (auto at = source.find("{\""); at != std::string::npos; at = source.find("{\"", at + 1))
                names.insert(source.substr(at + 2, source.find('"', at + 2) - at - 2));
    return names;
}

TEST(Problems, EveryFaultHasASentenceThatItsDetailsFill) {
    const auto names = faultNames();
    const auto sources = sourcesThatFail();
    ASSERT_GT(names.size(), static_cast<std::size_t>(Fault::fileTooLarge));
    std::vector<std::set<std::string>> details(names.size());
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < names.size(); ++index) {
        Problem& problem = problems.emplace_back(Problem{static_cast<Fault>(index)});
        details[index] = detailsFor(names[index], sources);
        for (const std::string& name : details[index])
            problem.details.emplace_back(name.c_str(), "7");
        const std::string english = words::explain(problem);
        EXPECT_THAT(english, testing::MatchesRegex("[^{}]+[.?]( 7)?")) << names[index];
        const bool hasOption =
            english.starts_with("--") || testing::Value(english, testing::ContainsRegex(" --[a-z]"));
        EXPECT_EQ(words::namesAnOption(problem.fault), hasOption) << english;
    }
    const test::PseudoLanguage pseudo;
    for (const Problem& problem : problems)
        EXPECT_THAT(test::untranslated(words::explain(problem)), testing::IsEmpty());
}

} // namespace
} // namespace hanoi
