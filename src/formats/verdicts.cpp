#include "formats/verdicts.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "notation/positions.hpp"
#include "notation/values.hpp"

namespace hanoi {

namespace {

using VerdictFields = nlohmann::ordered_json;

constexpr std::array verdictColumns{"verdict",   "puzzle",       "moves", "minimum", "proven",
                                    "inferred",  "legal_moves",  "line",  "reason",  "text",
                                    "remaining", "first_wasted", "cause"};

VerdictFields fieldsOf(const Judgement& list) {
    VerdictFields fields{
        {"verdict", nameOf(list.verdict)}, {"puzzle", toCode(list.replay.puzzle)}, {"moves", list.moves}};
    if (list.minimum) {
        fields["minimum"] = list.minimum->moves.toString();
        fields["proven"] = list.minimum->proven;
    }
    fields["inferred"] = list.inferred.any();
    fields["legal_moves"] = list.legalMoves;
    if (list.verdict == Verdict::illegal) {
        fields["line"] = list.mistakeAt->line;
        fields["reason"] = nameOf(list.replay.mistake->reason);
        fields["text"] = list.mistakeAt->text;
    }
    if (list.remaining && list.remaining->proven)
        fields["remaining"] = list.remaining->moves.toString();
    if (list.firstWasted)
        fields["first_wasted"] = list.firstWasted->number;
    return fields;
}

VerdictFields fieldsOf(const Ruling& ruling) {
    if (ruling.list)
        return fieldsOf(*ruling.list);
    const Problem& problem = ruling.list.error();
    if (!isUnreadable(problem))
        return {{"error", ruling.cause}};
    VerdictFields fields{{"verdict", nameOf(Verdict::unreadable)}};
    if (problem.line)
        fields["line"] = *problem.line;
    fields["cause"] = ruling.cause;
    return fields;
}

/// The ruling's object, with these members in front.
std::string objectAfter(std::string_view members, const Ruling& ruling) {
    const std::string object = fieldsOf(ruling).dump(-1, ' ', false, VerdictFields::error_handler_t::replace);
    return '{' + std::string(members) + ',' + object.substr(1) + '\n';
}

} // namespace

std::string verdictCsvHeader() {
    std::string header = "file";
    for (const std::string column : verdictColumns)
        header += ',' + column;
    return header + '\n';
}

std::string csvLine(std::string_view file, const Ruling& ruling) {
    const VerdictFields fields = fieldsOf(ruling);
    std::string row = text::csvField(file);
    for (const char* column : verdictColumns) {
        row += ',';
        if (const auto field = fields.find(column); field != fields.end())
            row += text::csvField(field->is_string() ? field->get<std::string>() : field->dump());
    }
    return row + '\n';
}

std::string jsonLine(std::string_view file, const Ruling& ruling) {
    return objectAfter(R"("file":)" + jsonString(file), ruling);
}

std::string batchLine(const std::optional<std::string>& id, std::uint64_t inputLine, const Ruling& ruling) {
    const std::string place = R"("input_line":)" + std::to_string(inputLine);
    return objectAfter(id ? R"("id":)" + *id + ',' + place : place, ruling);
}

std::string jsonString(std::string_view text) {
    const bool asAscii = text::printable(text) != text;
    return VerdictFields(text).dump(-1, ' ', asAscii, VerdictFields::error_handler_t::replace);
}

} // namespace hanoi
