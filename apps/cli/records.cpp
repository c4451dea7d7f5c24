#include "formats/records.hpp"
#include "cli/front_end.hpp"
#include "cli/output.hpp"
#include "lines/records.hpp"

namespace hanoi::cli {

namespace {

constexpr Option recordsJson{"--json", "", words::help::recordsJson};
constexpr Option recordsCsv{"--csv", "", words::help::recordsCsv};

/// Holds the records of one puzzle at a time.
Result<void> writeRecordTables(Store& store, Output& output) {
    std::vector<Record> held;
    const auto writeHeld = [&] {
        for (const std::string& line : recordLines(held))
            output.write(line + '\n');
        held.clear();
    };
    const auto hold = [&](const Record& record) {
        if (!held.empty() && held.back().puzzle != record.puzzle) {
            writeHeld();
            output.write("\n");
        }
        held.push_back(record);
    };
    HANOI_CHECK(store.eachRecord(hold, {}));
    writeHeld();
    return {};
}

Result<ExitCode> records(const Arguments& arguments) {
    const bool asJson = arguments[recordsJson].has_value();
    const bool asCsv = arguments[recordsCsv].has_value();
    if (asJson && asCsv)
        return fail(Fault::conflictingOptions, {{"one", recordsJson.name}, {"other", recordsCsv.name}});
    const auto store = playerStore(StorePurpose::look);
    Output output;
    if (asCsv)
        output.write(recordCsvHeader);
    const auto writeLine = [&](const Record& record) {
        output.write(asCsv ? csvLine(record) : jsonLine(record));
    };
    HANOI_CHECK(asJson || asCsv ? store->eachRecord(writeLine, {}) : writeRecordTables(*store, output));
    return output.finish();
}

} // namespace

Command recordsCommand() {
    return {"records", words::help::records(), Takes::nothing, {recordsJson, recordsCsv}, records};
}

} // namespace hanoi::cli
