#pragma once

#include "app/app.hpp"
#include "lines/dialogue.hpp"

namespace hanoi {

/// The lesson that the application has just opened, with this reply, until the learner leaves or it ends.
void learnInLines(Dialogue& dialogue, app::App& app, const app::Reply& opening);

} // namespace hanoi
