#include "print/worksheet.hpp"

#include <limits>

#include "cli/output.hpp"
#include "native/clock.hpp"
#include "native/files.hpp"
#include "notation/values.hpp"
#include "words/print.hpp"

namespace hanoi::cli {

namespace {

constexpr Option sheetFileOption{"--html", "FILE", words::paper::sheetOption};
constexpr Option sheetSeedOption{"--seed", "S", words::paper::seedOption};
constexpr Option answersOption{"--answers", {}, words::paper::answersOption};
constexpr Option chaptersOption{"--chapters", "A-B", words::paper::chaptersOption};
constexpr Option copiesOption{"--copies", "N", words::paper::copiesOption};

/// A seed that is chosen here will be copied from paper, so it is short.
constexpr std::uint64_t shortSeeds = 1'000'000;

Result<ExitCode> writeWorksheet(const Arguments& arguments) {
    const auto file = arguments[sheetFileOption];
    if (!file)
        return fail(Fault::noSheetFile);
    const auto given = arguments[sheetSeedOption];
    HANOI_TRY(seed,
              given ? parseNumber(sheetSeedOption.name, *given, 0, std::numeric_limits<std::uint64_t>::max())
                    : SystemClock().freshSeed() % shortSeeds);
    const bool key = arguments[answersOption].has_value();
    HANOI_TRY(html, paper::worksheetFile(seed, arguments[chaptersOption], arguments[copiesOption], key));
    HANOI_CHECK(replaceFile(*file, html));
    return given ? ExitCode::done : print(words::paper::seedChosen(seed, key));
}

} // namespace

Command worksheetCommand() {
    return {"worksheet",
            words::paper::worksheetHelp(),
            Takes::nothing,
            {sheetFileOption, sheetSeedOption, answersOption, chaptersOption, copiesOption},
            writeWorksheet};
}

} // namespace hanoi::cli
