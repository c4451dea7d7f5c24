#pragma once

#include <array>

#include "notation/peg_names.hpp"
#include "solver/solution.hpp"

namespace hanoi::cli {

/// Scripts read these, so not even the English sentences are ever reworded.
enum class MoveFormat : std::uint8_t { sentences, pairs, csv, json };

inline constexpr std::array<std::string_view, 4> moveFormatNames{"sentences", "pairs", "csv", "json"};

/// A stretch of a solution, and how to write it.
struct MoveList {
    MoveFormat format = MoveFormat::sentences;
    PegNames pegNames; ///< not for JSON, which numbers the pegs
    Count skipped;
    Count moves;
};

/// A move is its number if it has one, and then `move` with its values filled in.
struct MoveLayout {
    std::string_view opening;
    std::string_view separator;
    bool numbered = false;
    std::string_view move; ///< empty for a sentence
    std::string_view ending = "\n";
    std::string_view closing;
};

/// Spells the moves of a list.
class MoveText {
public:
    explicit MoveText(const MoveList& list);

    [[nodiscard]] const MoveLayout& layout() const { return *layout_; }

    /// The separator and the move without its number. Valid until the next call.
    std::string_view of(DiscMove move);

    /// No result of `of` is longer.
    [[nodiscard]] std::size_t longest() const { return longest_; }

private:
    struct Spelling {
        std::string head;
        std::optional<std::string> afterDisc; ///< nothing if the disc is not named
    };

    const MoveLayout* layout_;
    std::vector<std::vector<Spelling>> spellings_; // by source, then destination
    std::size_t longest_ = 0;
    std::string spelled_;
};

/// The exact size of a list, found without going through its moves.
Count bytesOf(const Solution& solution, const MoveList& list);

} // namespace hanoi::cli
