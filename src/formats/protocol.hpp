#pragma once

#include <optional>
#include <string>
#include <variant>

#include "formats/byte_source.hpp"
#include "play/game.hpp"

/// The lines of `--ui json`. docs/commands.md has the format.
namespace hanoi::protocol {

struct Unreadable {};
struct GiveUp {};

/// What a line of input asks for. A move's pegs need not exist.
using Request = std::variant<Unreadable, GiveUp, Move>;

Request parseRequest(std::string_view line);

/// Cuts a stream into requests, one for every line. It holds little of a line that is too long, and reads
/// only while it has no whole line.
class RequestReader {
public:
    explicit RequestReader(ByteSource source) : source_(std::move(source)) {}

    /// None at the end of the stream.
    Result<std::optional<Request>> next();

private:
    ByteSource source_;
    std::string_view unread_;
    bool ended_ = false;
};

struct Started {};
struct Left {};

/// The `event` of a reply.
using Answer = std::variant<Started, DiscMove, Refusal, Unreadable, Left>;

enum class End : std::uint8_t { solved, outOfMoves, outOfTime, gaveUp, interrupted };

std::string_view nameOf(End end);

/// One JSON object and its line end. `game` is the state after the event.
std::string replyLine(const Answer& answer, const Game& game, std::optional<End> end = {});

/// What is written at the start, or in reply to one request.
struct Turn {
    std::string lines;
    bool last = false; ///< no more is read
};

} // namespace hanoi::protocol
