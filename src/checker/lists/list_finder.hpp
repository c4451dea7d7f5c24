#pragma once

#include <memory>

#include "checker/lists/list_bounds.hpp"

namespace hanoi::checker {

/// Groups the moves of a text into lists, accounts for the lines among them, and keeps the list that counts.
class ListFinder {
public:
    explicit ListFinder(const CheckOptions& options) : options_(options) {}

    /// Takes the first of the phrases. Gives its move if any phrase like it could go straight to the referee.
    std::optional<Referee::Claim> take(std::span<Phrase> ahead);

    /// The list whose referee may be given such phrases directly, as long as no other comes.
    [[nodiscard]] FoundList* runningList();

    /// Call once, at the end. `midLine` if the text has no last line end.
    Result<FoundList*> finish(bool midLine);

    /// In all lists together.
    [[nodiscard]] std::uint64_t moves() const {
        return earlierMoves_ + (current_ ? current_->moves.moves() : 0);
    }
    [[nodiscard]] std::size_t lists() const { return lists_; }

    /// For a text that shows the board: every list has this many discs.
    void showDiscs(std::size_t discs) { shownDiscs_ = discs; }

private:
    void takeOther(Phrase phrase);
    void startList(const Phrase& first, bool loose);
    void bridge(const Phrase& next, std::size_t run);
    void endList();

    const CheckOptions& options_;
    Gap gap_;
    std::unique_ptr<FoundList> current_;
    std::unique_ptr<FoundList> chosen_;
    std::size_t lists_ = 0;
    std::uint64_t earlierMoves_ = 0;
    std::size_t shownDiscs_ = 0;
    std::optional<Problem> notStrict_;
    // The longest run of phrases that are alike and cannot be read, since the last list began
    std::optional<Problem> unclear_;
    std::size_t unclearRun_ = 0;
    std::size_t unclearRows_ = 0;
    bool unclearIsTerse_ = false;
    std::size_t codeLines_ = 0;
    bool fenced_ = false;
};

} // namespace hanoi::checker
