#pragma once

#include "app/view.hpp"
#include "lines/dialogue.hpp"

/// The journey's map and the calendar, as text. Each gives what the player has chosen, if anything.
namespace hanoi {

std::optional<app::Command> chooseStage(Dialogue& dialogue, const app::JourneyView& journey);
std::optional<app::Command> chooseDay(Dialogue& dialogue, const app::DailyView& daily);

/// What Records has besides its tables.
std::vector<std::string> progressLines(const app::RecordsView& records);

} // namespace hanoi
