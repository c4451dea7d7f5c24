#pragma once

#include "app/ports.hpp"
#include "cli/command.hpp"
#include "formats/protocol.hpp"

namespace hanoi::cli {

using Answering = std::function<Result<protocol::Turn>(const protocol::Request&)>;
/// Opens the game that follows one that has ended, if any does.
using Following = std::function<Result<std::optional<protocol::Turn>>()>;

/// Writes the opening, and then answers each line of standard input at once. Returns after the last turn, at
/// the end of the input, or when nobody reads the output any more.
Result<ExitCode> converse(protocol::Turn opening, const Answering& answer, const Following& following = {});

/// `play` and `challenge` with `--ui json`.
Result<ExitCode> playInJson(const app::Launch& launch, const app::Clock& clock, app::LogSink log);

} // namespace hanoi::cli
