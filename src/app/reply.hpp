#pragma once

#include <string>
#include <vector>

#include "app/actions.hpp"
#include "play/events.hpp"
#include "words/game.hpp"

namespace hanoi::app {

/// What only the front end can do: choose a file to `open`, `save` a text, share a `code` or a `daily`
/// result, or `quit`.
struct Request {
    Action action;
    std::string text;
    std::string file; ///< a name to save it under
};

/// What a command, or the passing of time, has led to.
struct Reply {
    Events events;                       ///< of the game, or of the lesson's board
    std::vector<words::Message> remarks; ///< the rest that is to be said; the view shows the last
    std::string spoken;                  ///< all of it, for a screen reader that does not see the view change
    std::optional<Request> request;

    void speak(std::string_view sentences) {
        if (!spoken.empty() && !sentences.empty())
            spoken += ' ';
        spoken += sentences;
    }
};

} // namespace hanoi::app
