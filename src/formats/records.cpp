#include "formats/records.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "notation/puzzles.hpp"

namespace hanoi {

namespace {

std::string timestampOf(const Record& record) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(record.date.time_since_epoch().count()));
}

} // namespace

std::string csvLine(const Record& record) {
    return fmt::format("{},{},{},{},{},{},{},{}\n", text::csvField(toCode(record.puzzle)),
                       text::csvField(record.name), record.moves, record.time.count(), timestampOf(record),
                       record.assisted, record.perfect, record.undos ? std::to_string(*record.undos) : "");
}

std::string jsonLine(const Record& record) {
    nlohmann::ordered_json line{{"puzzle", toCode(record.puzzle)}, {"name", record.name},
                                {"moves", record.moves},           {"ms", record.time.count()},
                                {"date", timestampOf(record)},     {"assisted", record.assisted},
                                {"perfect", record.perfect}};
    if (record.undos)
        line["undos"] = *record.undos;
    return line.dump() + '\n';
}

} // namespace hanoi
