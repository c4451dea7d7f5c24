#pragma once

#include "native/archive.hpp"

namespace hanoi {

/// The text in these bytes, as UTF-8: a text file in any encoding, or a .docx. Reading fails for a picture
/// and the like, with what to do. The allowance, if any, is that of an archive around it, and must outlive
/// it.
ByteSource textOf(ByteSource bytes, Allowance* allowance = nullptr);

} // namespace hanoi
