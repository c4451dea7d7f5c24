#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace hanoi {

/// Slower than GMP, which Debian does not build for WebAssembly.
using Integer = boost::multiprecision::cpp_int;

} // namespace hanoi
