#pragma once

#include <map>

#include "formats/study_results.hpp"

namespace hanoi::study {

/// Joins the participants' result files into one table of trials, or of moves.
class Collection {
public:
    explicit Collection(Sheet sheet) : sheet_(sheet) {}

    /// A file that holds no results is passed over, and so is one whose rows another has too.
    void add(const std::string& file, const Result<std::string>& text);

    /// CSV with every column that any of them has, by participant.
    [[nodiscard]] std::string joined() const;
    [[nodiscard]] std::size_t participants() const;
    [[nodiscard]] std::size_t rows() const;
    /// Why something is left out, or why there is nothing.
    [[nodiscard]] std::vector<Problem> problems() const;

private:
    struct Part {
        std::string file;
        std::string csv;
        std::size_t rows = 0;
        bool clashes = false;
    };

    /// False if the text is no table of results.
    Result<bool> take(const std::string& file, std::string csv);
    void keep(const std::string& participant, Part part);

    Sheet sheet_;
    std::map<std::string, Part> parts_; ///< by participant
    std::vector<Problem> problems_;
};

} // namespace hanoi::study
