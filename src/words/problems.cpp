#include "words/problems.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "core/text.hpp"

namespace hanoi::words {

namespace {

std::string_view sentenceFor(Fault fault) {
    switch (fault) {
    case Fault::unknownCommand: return "There is no command '{text}'. 'hanoi --help' lists the commands.";
    case Fault::mistypedCommand: return "There is no command '{text}'. Did you mean '{suggestion}'?";
    case Fault::unknownOption:
        return "'{command}' has no option '{text}'. 'hanoi {command} --help' lists its options.";
    case Fault::mistypedOption: return "'{command}' has no option '{text}'. Did you mean '{suggestion}'?";
    case Fault::extraArgument: return "'{text}' is one argument too many. See 'hanoi {command} --help'.";
    case Fault::missingValue: return "{option} needs a value.";
    case Fault::repeatedOption: return "{option} is given more than once.";
    case Fault::noSheetFile: return "A worksheet needs a file to go to. Add --html FILE.";
    case Fault::listOptionInGame:
        return "{option} is for a move list: a game has its own puzzle. See 'hanoi review --help'.";
    case Fault::badCall: return "{cause}. See 'hanoi {command} --help'.";

    case Fault::notANumber: return "Expected a whole number, 0 or more, for {what}, but found '{text}'.";
    case Fault::outOfRange: return "Expected a number from {least} to {most} for {what}, but found {text}.";
    case Fault::unknownChoice: return "'{text}' is not a choice for {what}. The choices are: {choices}.";
    case Fault::notAPosition:
        return "'{text}' is not a peg or a position. A position has one peg letter for each disc, largest "
               "first, such as ACC.";
    case Fault::badStacks:
        return "'{text}' is not a list of stacks. Give each peg's discs, bottom first, as in [[3],[],[2,1]].";
    case Fault::discMissingOrRepeated: return "Disc {disc} must appear exactly once in '{text}'.";
    case Fault::stackOutOfOrder:
        return "In '{text}', disc {larger} lies on the smaller disc {smaller}. Stacks are written bottom "
               "first.";
    case Fault::noSuchPeg: return noSuchPeg;
    case Fault::unequalPositions:
        return "The number of discs is {discs}, but the position '{text}' has {found}.";
    case Fault::notACode:
        return "'{text}' is not a number of discs or a puzzle code. A code is RULES/PEGS/START/GOALS, such "
               "as "
               "classic/3/AAA/CCC.";
    case Fault::conflictingOptions: return "'{one}' and {other} cannot be used together.";
    case Fault::pegNameCount: return "There are {pegs} pegs, so --peg-names needs {pegs} names, not {found}.";
    case Fault::badPegName:
        return "'{text}' cannot name a peg. Each name must be different, not empty, and without spaces or "
               "control characters.";

    case Fault::beyondSearch:
        return "{discs} discs on {pegs} pegs are beyond the exact range. No formula applies, and the limit "
               "of this search is 4^{power} positions: {most} discs on {pegs} pegs.";
    case Fault::outOfMemory: return "There is not enough memory for this.";
    case Fault::savedIllegalMove: return "Move {number} of the saved game breaks the rules.";
    case Fault::savedPastTheEnd: return "Move {number} of the saved game comes after the game has ended.";
    case Fault::savedBadCursor:
        return "The saved game counts {moves} as made, but its history has only {history}.";
    case Fault::savedNotJson: return "It is not a saved game, or it is damaged: its JSON breaks off here.";
    case Fault::batchTooDeep:
    case Fault::savedTooDeep: return "Its JSON is nested deeper than the limit of {most}.";
    case Fault::savedOtherFormat: return "It is not a saved game of Hanoi.";
    case Fault::savedNewer: return "It was saved by a newer release of Hanoi, in format version {version}.";
    case Fault::savedBadField: return "The saved game's '{field}' is missing or not valid.";
    case Fault::savedEdited: return "The saved game was edited or damaged: its checksum does not match.";
    case Fault::loadWithPuzzle:
        return "--load cannot be used together with a puzzle: the saved game has its own.";
    case Fault::noDataFolder: return "Games cannot be saved, because neither XDG_DATA_HOME nor HOME is set.";
    case Fault::cannotSave: return "Games cannot be saved: {cause}. You can still play.";
    case Fault::storeNewer:
        return "It belongs to a newer release of Hanoi and is left untouched. This release cannot save games "
               "or show records.";
    case Fault::storeDamaged: return "It is damaged: {cause}. The next game will set it aside.";
    case Fault::storeSetAside: return "It was damaged, and is set aside as {name}. Records start afresh.";
    case Fault::noFinishedGame:
        return "There is no finished game to review yet. Play one, or name a saved game or a move list.";
    case Fault::listEmpty: return "It is empty.";
    case Fault::listBinary: return "It is binary data, not text.";
    case Fault::listEndlessLine:
        return "There is no move in its first {most} bytes, so it was read no further.";
    case Fault::listTooDeep: return "Its brackets are nested deeper than the limit of {most}.";
    case Fault::listNoMoves:
        return "No moves were found. A move names the peg it leaves and the peg it goes to, as in 'A C'. If "
               "the pegs have unusual names, give them with --peg-names.";
    case Fault::listPositionsOnly:
        return "It shows positions, not moves. A move names the peg it leaves and the peg it goes to, as in "
               "'A C'.";
    case Fault::listBadLine:
        return "'{text}' looks like one of the moves, but cannot be read as one. All moves need the same "
               "form.";
    case Fault::listNotStrict: return "'{text}' is not a move, and --strict allows nothing else.";
    case Fault::listColumns:
        return "In '{text}' it is not clear which are the two pegs. A first line such as 'disc,from,to' "
               "would settle it.";
    case Fault::listOnePeg:
        return "'{text}' does not name both the peg that a disc leaves and the peg that it goes to.";
    case Fault::listPegOrder:
        return "The pegs are called {names}, and their order is not clear. Give them from the left with "
               "--peg-names.";
    case Fault::listPegBase:
        return "The pegs could be numbered from 0 or from 1. Settle it with --peg-names {fromZero} or "
               "--peg-names {fromOne}.";
    case Fault::listUnknownPeg:
        return "The pegs are called {names}, and none of these is among the names given.";
    case Fault::listTooManyDiscs: return "It names disc {disc}, and the limit is {most} discs.";
    case Fault::batchNotJson:
        return "A batch has one whole JSON object on each line, and this one goes wrong at byte {byte}.";
    case Fault::batchTooLong: return "It is longer than the limit of {most} bytes.";
    case Fault::batchMissingField: return "It has no '{field}'.";
    case Fault::batchBadField: return "Its '{field}' is not of the right kind, such as {example}.";

    case Fault::lessonOutline:
        return "Every heading needs an id, and all text belongs under a step's heading.";
    case Fault::cancelled: return "The search was stopped.";
    case Fault::pastTheEnd: return "{what} {text} is past the end: the solution has {length}.";
    case Fault::noSuchScramble:
        return "No such puzzle exists: every start is nearer to a goal than --length {length}.";
    case Fault::scrambleUndecided:
        return "No start at distance {length} was found within the limit of {most} steps. One may still "
               "exist.";
    case Fault::everyStartSolved: return "Every position is a goal, so there is nothing to scramble.";
    case Fault::floodsTerminal:
        return "That is {moves} ({size}), and the limit for a terminal is {most}. "
               "Use --limit, or send the output to a file.";
    case Fault::overfillsDisk:
        return "That is {moves} ({size}), more than the disk has room for ({room}). "
               "Use --limit to write fewer.";

    case Fault::unplayableDiscs: return "A game has 1 to {most} discs, not {discs}.";
    case Fault::unplayablePegs: return "A game has at most {most} pegs, not {pegs}.";
    case Fault::alreadySolved: return "The start is already a goal, so there is nothing to play.";
    case Fault::nameTooLong: return "A name can have at most {most} characters.";
    case Fault::lineTooLong: return "A line can have at most {most} bytes.";
    case Fault::extraWords: return "This command has no use for '{text}'. Type help to see the commands.";
    case Fault::notAMove: return "'{text}' is not a move. Name two pegs, such as A C, or type help.";

    case Fault::styleUnknownPart:
        return "'{text}' is not a part of a style. A line is peg, disc, base or goal, a space and a pattern.";
    case Fault::styleRepeatedPart: return "There is already a '{text}' line.";
    case Fault::styleMissingPart: return "The style ends without a '{text}' line.";
    case Fault::styleBadPeg: return "A peg is one character, such as |, not '{text}'.";
    case Fault::styleBadDisc: return "A disc is five characters around a 1, such as (=1=), not '{text}'.";
    case Fault::styleBadBase: return "A base is five characters, such as --+--, not '{text}'.";
    case Fault::styleBadGoal: return "A goal mark is 1 to {most} characters, not '{text}'.";
    case Fault::styleBadCharacter:
        return "Each character of a pattern must be one column wide: no tabs, emoji or control characters.";

    case Fault::emptyFileName: return "A file name is empty.";
    case Fault::cannotRead: return "Cannot read it: {cause}.";
    case Fault::cannotWrite: return "Cannot write to it: {cause}.";
    case Fault::fileTooLarge: return "It is larger than the limit of {most} bytes.";
    }
    return {};
}

} // namespace

std::string explain(const Problem& problem) {
    constexpr std::size_t valueCharacters = 80;
    constexpr std::size_t pathCharacters = 400;

    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Detail& detail : problem.details)
        values.push_back(
            fmt::arg(detail.name, text::shorten(text::printable(detail.value), valueCharacters)));
    std::string cause = fmt::vformat(sentenceFor(problem.fault), values);
    if (problem.file.empty() && !problem.line)
        return cause;

    std::string_view form = "{file}, line {line}: {cause}";
    if (!problem.line)
        form = "{file}: {cause}";
    else if (problem.file.empty())
        form = "Line {line}: {cause}";
    return fmt::format(fmt::runtime(form),
                       fmt::arg("file", text::shorten(text::printable(problem.file), pathCharacters)),
                       fmt::arg("line", problem.line.value_or(0)), fmt::arg("cause", cause));
}

bool namesAnOption(Fault fault) {
    return sentenceFor(fault).find(" --") != std::string_view::npos;
}

} // namespace hanoi::words
