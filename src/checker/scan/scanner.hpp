#pragma once

#include "checker/scan/lines.hpp"
#include "checker/scan/tables.hpp"

namespace hanoi::checker {

/// Cuts lines into phrases, so that none holds more than one move.
class Scanner {
public:
    Scanner(const CheckOptions& options, std::vector<Phrase>& phrases);

    void scan(Line line);

    /// Whether the end of a long line's last part waits for the next.
    [[nodiscard]] bool carries() const { return !carried_.empty(); }
    [[nodiscard]] Lexicon& lexicon() { return lexicon_; }

private:
    bool takeWholeLine(std::vector<Token>& tokens);
    void cutAtBrackets(Tokens text);
    void cutAroundTuples(Tokens text, std::span<const Tokens> tuples);
    void cutAtListBrackets(Tokens text, bool amongTuples);
    void cutSentences(Tokens text, bool amongTuples);
    void cutMoves(Tokens sentence);
    Phrase& add(Phrase::Kind kind, Tokens text, bool tuple = false);

    Lexicon lexicon_;
    std::vector<Phrase>& phrases_;
    std::optional<Header> header_;
    std::string carried_;
    bool wrapped_ = false; // what is carried ended a line, and the next may go on with it
    // Of the line at hand
    Line line_;
    Phrase common_;
};

} // namespace hanoi::checker
