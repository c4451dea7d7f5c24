#pragma once

#include "formats/byte_source.hpp"

/// Bytes to text, by ICU.
namespace hanoi {

/// Valid UTF-8 without a byte-order mark, in constant memory. Nothing is read ahead but a first four bytes.
ByteSource decoded(ByteSource bytes);

/// UTF-8 stays as it is, and anything else is read in this encoding.
Result<std::string> decodedName(std::string_view bytes, const char* encoding);

} // namespace hanoi
