#pragma once

#include "app/jobs.hpp"
#include "words/controls.hpp"

namespace hanoi::app {

using words::Controls;

/// What the command line asks to open.
struct Launch {
    enum class Activity : std::uint8_t { play, challenge, review, learn, journey };

    Activity activity = Activity::play;
    std::optional<Opened> opened;       ///< without it, the unfinished game goes on, or level 1 starts
    std::optional<std::string> name;    ///< so a terminal need not ask for it
    std::optional<std::size_t> chapter; ///< without it, the lesson goes on where it was left
    std::optional<Quest> quest;         ///< without it, the journey opens at its map
    bool lecture = false;
    bool noHelp = false; ///< for every game that is played from now on
};

} // namespace hanoi::app
