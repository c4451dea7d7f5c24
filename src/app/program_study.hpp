#pragma once

#include "app/study.hpp"
#include "formats/protocol.hpp"

/// A study that a program takes, line by line. Nothing is answered before it is stored.
namespace hanoi::app {

/// Nothing once the study is over.
Result<std::optional<protocol::Turn>> beginTrial(Study& study);
Result<protocol::Turn> answerInTrial(Study& study, const protocol::Request& request, Instant at);

} // namespace hanoi::app
