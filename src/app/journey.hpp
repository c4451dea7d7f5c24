#pragma once

#include "app/autosave.hpp"
#include "app/stages.hpp"
#include "app/view.hpp"

namespace hanoi::app {

/// Those of the best stored game of each stage's puzzle.
Result<std::vector<Stars>> starsOfStages(Store& store);

/// The map of the stages.
class Journey {
public:
    /// As the store has it now. It suggests the first stage without a star from `last` on.
    explicit Journey(Autosave& autosave, std::size_t last = 0);

    [[nodiscard]] Stars stars() const;
    [[nodiscard]] JourneyView view() const;

private:
    [[nodiscard]] std::optional<std::size_t> suggested() const;

    std::vector<Stars> stars_;
    std::size_t last_;
};

} // namespace hanoi::app
