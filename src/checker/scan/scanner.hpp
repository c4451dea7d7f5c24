#pragma once

#include <functional>

#include "checker/scan/phrase.hpp"

namespace hanoi::checker {

struct Line {
    std::uint64_t number = 0;
    std::string text;    ///< without colour codes
    bool goesOn = false; ///< it is a part of a long line, and not the last
};

/// Cuts text into lines of a bounded length. A short bracket that has a line for each of its values, as
/// indented JSON does, becomes one line.
class LineCutter {
public:
    LineCutter(std::uint64_t first, std::function<void(Line)> sink)
        : number_(first), sink_(std::move(sink)) {}

    /// Takes text up to the first line end, or all of it. Any other `end` ends a part of a long line.
    void take(std::string_view& text, char end);
    void finish();

    /// Whether the next byte starts a line or a part, and everything before it has been passed on.
    [[nodiscard]] bool holdsNothing() const { return partial_.empty() && !afterReturn_ && bracket_.empty(); }
    [[nodiscard]] bool isInLine() const { return !partial_.empty() || inLongLine_; }
    [[nodiscard]] bool isInLongLine() const { return inLongLine_; }

    void countLines(std::uint64_t lines) { number_ += lines; }
    [[nodiscard]] std::uint64_t lineNumber() const { return number_; }

private:
    void pass(std::size_t length, bool goesOn);

    std::uint64_t number_;
    std::function<void(Line)> sink_;
    std::string partial_;
    std::vector<Line> bracket_;
    bool inLongLine_ = false;
    bool afterReturn_ = false;
};

/// The first line of a table, which names its columns.
struct Header {
    char separator = ' ';
    std::vector<Label> labels;

    static std::optional<Header> of(std::string_view line, Tokens text);

    /// Labels the values of a row, and drops its other cells. False if the line is not set out as a row.
    bool apply(std::string_view line, std::vector<Token>& row) const;
};

/// Turns tables that have a column for each move into a phrase for each.
void transposeTables(std::vector<Phrase>& phrases);

/// Cuts lines into phrases, so that none holds more than one move.
class Scanner {
public:
    Scanner(const Lexicon& lexicon, std::vector<Phrase>& phrases) : lexicon_(lexicon), phrases_(phrases) {}

    void scan(Line line);

    /// Whether the end of the last line waits for the next.
    [[nodiscard]] bool carries() const { return !carried_.empty(); }

private:
    void cutLine(Line line);
    bool takeWholeLine(std::vector<Token>& tokens);
    void cutAtTuples(Tokens text);
    void cutAtListBrackets(Tokens text, bool amongTuples);
    void cutSentences(Tokens text, bool amongTuples);
    void cutMoves(Tokens sentence);
    Phrase& add(Phrase::Kind kind, Tokens text, bool tuple = false);

    const Lexicon& lexicon_;
    std::vector<Phrase>& phrases_;
    std::optional<Header> header_;
    std::string carried_;
    bool hadSeveral_ = false; // phrases, in the last line
    // Of the line at hand
    Line line_;
    Phrase common_;
};

} // namespace hanoi::checker
