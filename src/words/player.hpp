#pragma once

#include <string>
#include <string_view>

#include "catalogue/catalogue.hpp"

/// The player's name, which may be empty.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase yourName = tr("Your name");
inline constexpr Phrase nameAdvice = tr("Your name goes on the games that you win.");
inline constexpr Phrase name = tr("Name");
inline constexpr Phrase whatANameIsFor = tr("Your name goes on your records. You can play without one.");

} // namespace caption

std::string askName(std::string_view remembered);
std::string playingAs(std::string_view name);
std::string welcome(std::string_view name);
std::string farewell(std::string_view name);

} // namespace hanoi::words
