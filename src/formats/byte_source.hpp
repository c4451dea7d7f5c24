#pragma once

#include <functional>

#include "core/problem.hpp"

namespace hanoi {

/// Gives the next bytes, valid until the next call, or none at the end.
using ByteSource = std::function<Result<std::string_view>()>;

/// The bytes must outlive it.
ByteSource bytesOf(std::string_view bytes);

ByteSource failing(Problem problem);

/// At least so many of the first bytes, if there are as many. The source then gives them again, and they are
/// valid as long as it is.
Result<std::string_view> peek(ByteSource& source, std::size_t least);

/// Reading stops once past `most` bytes.
Result<std::string> readAll(const ByteSource& source, std::size_t most);

} // namespace hanoi
