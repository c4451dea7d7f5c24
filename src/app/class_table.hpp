#pragma once

#include "app/command.hpp"
#include "app/opened.hpp"
#include "formats/openable.hpp"

namespace hanoi::app {

/// A student's best list, in words.
struct CheckedRow {
    std::string student;
    std::string file;
    Verdict verdict = Verdict::unreadable;
    std::optional<std::uint64_t> moves;
    std::string puzzle;
    std::string finding;
    std::optional<ListToReview> list; ///< if it is small enough to show on a board
};

struct CheckedClass {
    std::vector<CheckedRow> rows;
    words::Message summary;
    std::string csv;
};

/// Gives the text of the file with this index, from its start.
using FileSource = std::function<ByteSource(std::size_t)>;

Result<CheckedClass> checkClass(const Check& check, const FileSource& files, const SearchOptions& search);

} // namespace hanoi::app
