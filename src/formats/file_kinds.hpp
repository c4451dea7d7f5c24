#pragma once

#include "core/problem.hpp"

namespace hanoi {

/// A zip begins so, and therefore a .docx.
inline constexpr std::string_view zipSignature = "PK\3\4";

/// Fails for the first bytes of a picture, an archive or a program, with what to do.
Result<void> refuseKnownKinds(std::string_view head);

} // namespace hanoi
