#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "checker/judgement.hpp"

/// Verdicts for programs and spreadsheets. docs/commands.md has the fields.
namespace hanoi {

/// A list's judgement or problem, and the problem in words.
struct Ruling {
    Result<Judgement> list;
    std::string cause;
};

std::string verdictCsvHeader();

/// Each ends with a line break.
std::string csvLine(std::string_view file, const Ruling& ruling);
std::string jsonLine(std::string_view file, const Ruling& ruling);

/// `id` is JSON text.
std::string batchLine(const std::optional<std::string>& id, std::uint64_t inputLine, const Ruling& ruling);

/// Text as a JSON string that is safe on a terminal too.
std::string jsonString(std::string_view text);

} // namespace hanoi
