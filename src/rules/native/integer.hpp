#pragma once

#include <boost/multiprecision/gmp.hpp>

namespace hanoi {

using Integer = boost::multiprecision::mpz_int;

} // namespace hanoi
