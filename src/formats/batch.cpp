#include "formats/batch.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "formats/verdicts.hpp"

namespace hanoi {

namespace {

/// In a line that is too long.
constexpr std::size_t bytesSearchedForId = std::size_t{64} << 10;

/// A member of a line's object: a string's content, or the JSON text of any other value.
struct BatchField {
    std::string text;
    bool isString = false;

    [[nodiscard]] std::string json() const { return isString ? jsonString(text) : text; }
};

using BatchFields = std::map<std::string, BatchField, std::less<>>;

/// Keeps the members that matter and builds nothing for the others, however large. Unlike a document, it
/// keeps every digit of a number, and what came before any damage.
class FieldCollector final : public nlohmann::json::json_sax_t {
public:
    BatchFields fields;
    Result<void> status;

    bool null() override { return take("null"); }
    bool boolean(bool value) override { return take(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return take(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return take(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& written) override { return take(written); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open("{"); }
    bool start_array(std::size_t /*size*/) override { return open("["); }
    bool end_object() override { return close('}'); }
    bool end_array() override { return close(']'); }

    bool string(string_t& value) override {
        if (depth_ != 1)
            return take(wanted() ? jsonString(value) : "");
        if (wanted())
            fields[key_] = {std::move(value), true};
        return true;
    }

    bool key(string_t& name) override {
        if (depth_ != 1)
            return take(wanted() ? jsonString(name) + ':' : "");
        key_ = text::toLower(name);
        return true;
    }

    bool parse_error(std::size_t byte, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        if (status)
            status = fail(Fault::batchNotJson, {{"byte", byte}});
        return false;
    }

private:
    [[nodiscard]] bool wanted() const {
        return key_ == "id" || key_ == "puzzle" || key_ == "answer" || key_ == "peg_names";
    }

    bool take(std::string_view token) {
        if (depth_ == 0 && token != "{") {
            status = fail(Fault::batchNotJson, {{"byte", 1}});
            return false;
        }
        if (!wanted())
            return true;
        if (!value_.empty() && std::string_view("[{:").find(value_.back()) == std::string_view::npos)
            value_ += ',';
        value_ += token;
        if (token != "{" && token != "[")
            keepIfWhole();
        return true;
    }

    /// Past the limit it reads on, for the id's sake.
    bool open(std::string_view bracket) {
        const bool goesOn = take(bracket);
        if (++depth_ > limits::jsonDepth && status)
            status = fail(Fault::batchTooDeep, {{"most", limits::jsonDepth}});
        return goesOn;
    }

    bool close(char bracket) {
        if (--depth_ > 0 && wanted()) {
            value_ += bracket;
            keepIfWhole();
        }
        return true;
    }

    void keepIfWhole() {
        if (depth_ == 1)
            fields[key_] = {std::exchange(value_, {})};
    }

    std::size_t depth_ = 0;
    std::string key_;
    std::string value_;
};

/// Null counts as absent, as programs write it for a value that they lack.
BatchField* fieldNamed(BatchFields& fields, std::string_view name) {
    const auto found = fields.find(name);
    const bool absent = found == fields.end() || (!found->second.isString && found->second.text == "null");
    return absent ? nullptr : &found->second;
}

tl::unexpected<Problem> wrongType(std::string_view field, std::string_view example) {
    return fail(Fault::batchBadField, {{"field", field}, {"example", example}});
}

Result<std::string> pegNamesIn(const BatchField& field) {
    const auto refusal = wrongType("peg_names", R"(["1","2","3"])");
    if (field.text.size() > limits::typedLineBytes)
        return refusal;
    if (field.isString)
        return field.text;
    const auto list = nlohmann::json::parse(field.text, nullptr, false);
    if (!list.is_array())
        return refusal;
    std::vector<std::string> names;
    for (const auto& name : list) {
        if (!name.is_string() && !name.is_number_unsigned())
            return refusal;
        names.push_back(name.is_string() ? name.get<std::string>() : name.dump());
        if (names.back().find(',') != std::string::npos)
            return refusal;
    }
    return text::join(names, ",");
}

Result<BatchTask> taskIn(BatchFields& fields) {
    BatchTask task;
    BatchField* answer = fieldNamed(fields, "answer");
    if (answer == nullptr)
        return fail(Fault::batchMissingField, {{"field", "answer"}});
    if (!answer->isString && !answer->text.starts_with('['))
        return wrongType("answer", R"("A C\nA B")");
    task.answer = std::move(answer->text);
    if (const BatchField* written = fieldNamed(fields, "puzzle")) {
        HANOI_TRY(puzzle, parsePuzzle(written->text));
        task.puzzle = puzzle;
    }
    if (const BatchField* written = fieldNamed(fields, "peg_names")) {
        HANOI_TRY(names, pegNamesIn(*written));
        if (!names.empty())
            task.pegNames = names;
    }
    return task;
}

/// The first or the second half of a character, if the text begins with \uD800 to \uDFFF.
bool startsWithHalf(std::string_view text, std::string_view thirdDigits) {
    return text.size() >= 6 && text.starts_with("\\u") && text::toLower(text[2]) == 'd' &&
           thirdDigits.find(text::toLower(text[3])) != std::string_view::npos;
}

/// Python also writes NaN and Infinity, which become null, and halves of characters, which become U+FFFD.
std::string asStrictJson(std::string_view line) {
    std::string json;
    json.reserve(line.size());
    const auto replace = [&](std::size_t length, std::string_view by) {
        json += by;
        line.remove_prefix(std::min(length, line.size()));
    };
    const auto keep = [&](std::size_t length) { replace(length, line.substr(0, length)); };
    const std::vector<std::string_view> noNumbers{"NaN", "Infinity", "-Infinity"};
    for (bool inString = false; !line.empty();) {
        const auto begins = [&](std::string_view word) { return line.starts_with(word); };
        if (line.front() == '"') {
            inString = !inString;
            keep(1);
        } else if (!inString) {
            const auto word = std::ranges::find_if(noNumbers, begins);
            word != noNumbers.end() ? replace(word->size(), "null") : keep(1);
        } else if (startsWithHalf(line, "89ab") && startsWithHalf(line.substr(6), "cdef")) {
            keep(12);
        } else if (startsWithHalf(line, "89abcdef")) {
            replace(6, "\\ufffd");
        } else {
            keep(line.front() == '\\' ? 2 : line.find_first_of("\"\\"));
        }
    }
    return json;
}

BatchEntry entryOf(std::uint64_t number, std::string line) {
    const bool tooLong = line.size() > limits::documentBytes;
    line = asStrictJson(std::string_view(line).substr(0, tooLong ? bytesSearchedForId : line.size()));
    FieldCollector collector;
    nlohmann::json::sax_parse(line, &collector);
    if (tooLong)
        collector.status = fail(Fault::batchTooLong, {{"most", limits::documentBytes}});
    const auto id = collector.fields.find("id");
    return {number, id != collector.fields.end() ? std::optional(id->second.json()) : std::nullopt,
            collector.status.and_then([&] { return taskIn(collector.fields); })};
}

} // namespace

void BatchReader::feed(std::string_view bytes) {
    std::string_view text = bytes;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
         text.remove_prefix(end + 1)) {
        append(text.substr(0, end));
        endLine();
    }
    append(text);
    if (bytes.empty())
        endLine();
}

void BatchReader::append(std::string_view text) {
    if (skipping_)
        return;
    line_ += text;
    if (line_.size() > limits::documentBytes) {
        skipping_ = true;
        onEntry_(entryOf(lineNumber_, std::exchange(line_, {})));
    }
}

void BatchReader::endLine() {
    if (!text::trim(line_).empty())
        onEntry_(entryOf(lineNumber_, std::move(line_)));
    line_.clear();
    skipping_ = false;
    ++lineNumber_;
}

} // namespace hanoi
