#pragma once

#include "native/archive.hpp"

namespace hanoi {

/// The text of a Word document, read by Expat: a line for each paragraph or row, and tabs between cells.
/// Fails for any other zip.
Result<ByteSource> textOfDocx(Archive archive);

} // namespace hanoi
