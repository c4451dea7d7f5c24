#pragma once

#include "native/archive.hpp"
#include "native/files.hpp"

namespace hanoi {

/// The text in these bytes, as UTF-8: a text file in any encoding, or a .docx. Reading fails for a picture
/// and the like, with what to do. The allowance, if any, is that of an archive around it, and must outlive
/// it.
ByteSource textOf(ByteSource bytes, ReadAgain again = {}, Allowance* allowance = nullptr);

/// The file must outlive it.
ByteSource textOf(File& file);

} // namespace hanoi
