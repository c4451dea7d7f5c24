#pragma once

#include "app/command.hpp"
#include "coach/review.hpp"
#include "lesson/course.hpp"

/// What follows the # in the address of the page. docs/browser.md lists them.
namespace hanoi::app {

inline constexpr std::string_view recordsLink = "records";
inline constexpr std::string_view journeyLink = "journey";
inline constexpr std::string_view dailyLink = "daily";
inline constexpr std::string_view checkLink = "check";
inline constexpr std::string_view studyLink = "study";

std::string linkTo(const Setup& setup);
std::string linkTo(const lesson::Course& course);
std::string linkTo(const Replay& replay);
std::string linkTo(const Quest& quest);

/// Where "learn/lecture" leads.
OpenStep lectureStart();

using LinkTarget = std::variant<Page, Setup, OpenStep, Replay, OpenStage, OpenDay>;
Result<LinkTarget> parseLink(std::string_view link);

/// By its number, from 1.
Result<OpenStage> parseStage(std::string_view number);

/// The link, if the text is an address that has one, or is one with its #.
std::optional<std::string_view> linkIn(std::string_view text);

} // namespace hanoi::app
