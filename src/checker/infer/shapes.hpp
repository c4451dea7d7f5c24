#pragma once

#include <unordered_map>

#include "checker/infer/columns.hpp"

namespace hanoi::checker {

/// Finds the moves among phrases. It groups them by shape, and reads each group by its columns.
class Shapes {
public:
    /// So many rows settle a shape for the rest of the text.
    static constexpr std::size_t settlingRows = 64;

    explicit Shapes(const CheckOptions& options) : options_(options) {}

    /// Gives whether there are any moves.
    bool read(std::span<Phrase> phrases);

    /// Reads one phrase, if its shape is settled.
    bool readSettled(Phrase& phrase) const;

private:
    enum class Trust : std::uint8_t { none, alone, full };

    Trust readGroup(std::size_t shape, std::span<Phrase* const> rows);
    static Trust trustInJourney(const Phrase& sample, bool recurs, bool usualPegs);
    [[nodiscard]] Trust trustIn(std::span<Phrase* const> rows) const;
    [[nodiscard]] bool isUsualPeg(const std::string& name, const Phrase& phrase) const;

    const CheckOptions& options_;
    std::unordered_map<std::size_t, Columns> settled_;
};

} // namespace hanoi::checker
