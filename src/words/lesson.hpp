#pragma once

#include <string>
#include <string_view>

#include "lesson/course.hpp"
#include "words/game.hpp"

/// What is said around the lesson's own text.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase learn = tr("Learn");
inline constexpr Phrase previousStep = tr("go to a step", "Back");
inline constexpr Phrase nextStep = tr("go to a step", "Next");
inline constexpr Phrase leaveLesson = tr("Go and play");
inline constexpr Phrase openTask = tr("YOUR TURN");
inline constexpr Phrase doneTask = tr("DONE");
inline constexpr Phrase yourAnswer = tr("Your answer");
inline constexpr Phrase dateExample = tr("31 May 2014 or 3000 BC");
inline constexpr Phrase checkAnswer = tr("an answer", "Check");
inline constexpr Phrase rightAnswer = tr("an answer", "Right");
inline constexpr Phrase wrongAnswer = tr("an answer", "Not yet");
inline constexpr Phrase skip = tr("Skip");
inline constexpr Phrase lesson = tr("Lesson");
inline constexpr Phrase lessonPurpose = tr("Learn the secret of the puzzle");

} // namespace caption

struct LessonReply {
    lesson::Prose text; ///< empty if there is nothing to say
    Tone tone = Tone::plain;
};

LessonReply replyOf(const Message& message);

LessonReply reply(const lesson::Exercise& exercise);

/// "move 3 discs from A to B via C", "move disc 4 from A to C"; of the current one, "move 3 discs to
/// auxiliary B"
std::string describe(const lesson::Call& call);

/// For the box that a formula is typed in.
std::string formulaExample(const lesson::Task& task);

/// "initial", "auxiliary" or "target"
std::string_view role(Peg peg, const lesson::CallTree& calls);

/// "Chapter 3 of 7"
std::string chapterOf(std::size_t index);

struct Entry {
    std::string label;
    std::string detail;
};

/// "3. The secret" and "2 of 6 done"
Entry chapterEntry(const lesson::Course& course, std::size_t index);

/// "2. A block", and once it is finished, "done"
Entry stepEntry(const lesson::Course& course, std::size_t index);

/// "Step 2 of 6"
std::string stepOf(const lesson::Course& course);

/// "YOUR TURN", with "2 OF 3" if the step has several tasks; at the end, "DONE".
std::string taskHeading(const lesson::Exercise& exercise);

inline constexpr Phrase lessonStartsHere = tr("This is the first step of the lesson.");

/// "Chapter 3 of 7: The secret, step 1 of 7"
std::string placeIn(const lesson::Course& course);

} // namespace hanoi::words
