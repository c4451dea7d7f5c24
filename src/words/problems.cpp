#include "words/problems.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

namespace {

Count numberIn(const Problem& problem, std::string_view name) {
    const auto detail = std::ranges::find(problem.details, name, &Detail::name);
    return detail != problem.details.end() ? Count::parse(detail->value).value_or(0) : 0;
}

std::string_view sentenceFor(const Problem& problem) {
    const Count count = numberIn(problem, "count");
    const Count most = numberIn(problem, "most");
    switch (problem.fault) {
    case Fault::unknownCommand: return tr("There is no command '{text}'. 'hanoi --help' lists the commands.");
    case Fault::mistypedCommand: return tr("There is no command '{text}'. Did you mean '{suggestion}'?");
    case Fault::unknownOption:
        return tr("'{command}' has no option '{text}'. 'hanoi {command} --help' lists its options.");
    case Fault::mistypedOption: return tr("'{command}' has no option '{text}'. Did you mean '{suggestion}'?");
    case Fault::extraArgument: return tr("'{text}' is one argument too many. See 'hanoi {command} --help'.");
    case Fault::missingValue: return tr("{option} needs a value.");
    case Fault::repeatedOption: return tr("{option} is given more than once.");
    case Fault::noHandoutFile: return tr("--no-answers is for a handout. Add --html FILE.");
    case Fault::noSheetFile: return tr("A worksheet needs a file to go to. Add --html FILE.");
    case Fault::noPage:
        return tr("This copy of hanoi lacks the page. To build it, call './run web' in the folder of "
                  "the sources; then install again.");
    case Fault::noBrowser: return tr("xdg-open could not start a browser. Open the address above in one.");
    case Fault::listOptionInGame:
        return tr("{option} is for a move list: a game has its own puzzle. See 'hanoi review --help'.");
    case Fault::badCall: return tr("{cause}. See 'hanoi {command} --help'.");

    case Fault::notANumber: return tr("Expected a whole number, 0 or more, for {what}, but found '{text}'.");
    case Fault::notADay: return tr("Expected a date such as 2025-01-31, but found '{text}'.");
    case Fault::outOfRange:
        return tr("Expected a number from {least} to {most} for {what}, but found {text}.");
    case Fault::unknownChoice: return tr("'{text}' is not a choice for {what}. The choices are: {choices}.");
    case Fault::notAPosition:
        return tr("'{text}' is not a peg or a position. A position has one peg letter for each disc, largest "
                  "first, such as ACC.");
    case Fault::badStacks:
        return tr(
            "'{text}' is not a list of stacks. Give each peg's discs, bottom first, as in [[3],[],[2,1]].");
    case Fault::discMissingOrRepeated: return tr("Disc {disc} must appear exactly once in '{text}'.");
    case Fault::stackOutOfOrder:
        return tr("In '{text}', disc {larger} lies on the smaller disc {smaller}. Stacks are written bottom "
                  "first.");
    case Fault::noSuchPeg: return noSuchPeg;
    case Fault::unequalPositions:
        return tr("The number of discs is {discs}, but the position '{text}' has {found}.");
    case Fault::notACode:
        return tr("'{text}' is not a number of discs or a puzzle code. A code is RULES/PEGS/START/GOALS, "
                  "such as classic/3/AAA/CCC.");
    case Fault::conflictingOptions: return tr("'{one}' and {other} cannot be used together.");
    case Fault::pegNameCount:
        return pluralForm("There is {pegs} peg, so --peg-names needs {pegs} name, not {found}.",
                          "There are {pegs} pegs, so --peg-names needs {pegs} names, not {found}.",
                          numberIn(problem, "pegs"));
    case Fault::badPegName:
        return tr("'{text}' cannot name a peg. Each name must be different, not empty, and without spaces or "
                  "control characters.");

    case Fault::beyondSearch:
        // Translators: {asked} and {largest} are like "20 discs on 4 pegs".
        return tr("{asked} are beyond the exact range. No formula applies, and the limit of this search is "
                  "4^{power} positions: {largest}.");
    case Fault::outOfMemory: return tr("There is not enough memory for this.");
    case Fault::unknownLink: return tr("The link leads nowhere: there is no '{text}' here.");
    case Fault::linkTooLong:
        return pluralForm("The link is too long: the limit is {most} byte.",
                          "The link is too long: the limit is {most} bytes.", most);
    case Fault::linkBadMove:
        return tr("Move {number} of the link is not two pegs. The link may have been cut short.");
    case Fault::savedIllegalMove: return tr("Move {number} of the saved game breaks the rules.");
    case Fault::savedPastTheEnd: return tr("Move {number} of the saved game comes after the game has ended.");
    case Fault::savedBadCursor:
        return tr("The saved game counts {moves} as made, but its history has only {history}.");
    case Fault::savedNotJson:
        return tr("It is not a saved game, or it is damaged: its JSON breaks off here.");
    case Fault::batchTooDeep:
    case Fault::savedTooDeep: return tr("Its JSON is nested deeper than the limit of {most}.");
    case Fault::savedOtherFormat: return tr("It is not a saved game of Hanoi.");
    case Fault::savedNewer:
        return tr("It was saved by a newer release of Hanoi, in format version {version}.");
    case Fault::savedBadField: return tr("The saved game's '{field}' is missing or not valid.");
    case Fault::savedEdited: return tr("The saved game was edited or damaged: its checksum does not match.");
    case Fault::loadWithPuzzle:
        return tr("--load cannot be used together with a puzzle: the saved game has its own.");
    case Fault::noDataFolder:
        return tr("Games cannot be saved, because neither XDG_DATA_HOME nor HOME is set.");
    case Fault::cannotSave: return tr("Games cannot be saved: {cause}. You can still play.");
    case Fault::storeNewer:
        return tr("It belongs to a newer release of Hanoi and is left untouched. This release cannot save "
                  "games or show records.");
    case Fault::storeDamaged: return tr("It is damaged: {cause}. The next game will set it aside.");
    case Fault::storeSetAside: return tr("It was damaged, and is set aside as {name}. Records start afresh.");
    case Fault::noFinishedGame:
        return tr("There is no finished game to review yet. Play one, or name a saved game or a move list.");
    case Fault::storageBlocked:
        return tr("This browser blocks storage for this page, so games last only until you close it. You can "
                  "still play, and export your data.");
    case Fault::storageFull:
        return tr("This browser's storage is full, so new moves last only until you close the page. You can "
                  "still play, and export your data.");
    case Fault::entryNewer:
        return tr("Some data in this browser is from a newer release of Hanoi. It is kept, but not shown.");
    case Fault::entryUnreadable:
        // Translators: {cause}, here and below, is a whole sentence.
        return tr("A game in this browser cannot be read. It is kept, but not shown. {cause}");
    case Fault::dataBadGame: return tr("Its game {number} cannot be read. {cause}");
    case Fault::dataNotJson: return tr("It is damaged: its JSON is cut off or not valid.");
    case Fault::dataBadField: return tr("Its '{field}' is missing or not valid.");
    case Fault::dataOtherFormat: return tr("It is not a file of data exported from Hanoi.");
    case Fault::workerFailed:
        return tr(
            "The browser could not read it: it ran out of memory, or allows no work in the background.");
        // Translators: "It", here and in the like, is a file, whose name comes first.
    case Fault::listEmpty: return tr("It is empty.");
    case Fault::listBinary: return tr("It is binary data, not text.");
    case Fault::listEndlessLine:
        return pluralForm("It goes on for {most} byte without a move, so it was read no further.",
                          "It goes on for {most} bytes without a move, so it was read no further.", most);
    case Fault::listTooDeep: return tr("Its brackets are nested deeper than the limit of {most}.");
    case Fault::listNoMoves:
        return tr("No moves were found. A move names the peg it leaves and the peg it goes to, as in 'A C'. "
                  "If the pegs have unusual names, give them with --peg-names.");
    case Fault::listDocument: return tr("It is a {format} document. Save it as plain text, and check that.");
    case Fault::listForeign:
        return tr(
            "It is written in {format}, which is not read. Write each move on one line, with the peg it "
            "leaves and the peg it goes to, as in 'A C'.");
    case Fault::listSourceCode: return tr("It is source code. Run the program, and check what it writes.");
    case Fault::listOnlyThinking:
        return tr("Its only moves are in the model's thinking, which counts only with --thinking.");
    case Fault::listInPieces:
        return tr("'{text}' does not follow on from the moves before it. Write all the moves as one list.");
    case Fault::listOutOfOrder:
        return tr("The moves are numbered, as in '{text}', but are not in that order. Sort them.");
    case Fault::listPositionsOnly:
        return tr(
            "It shows positions, and the moves between them are not clear. A move names the peg it leaves "
            "and the peg it goes to, as in 'A C'.");
    case Fault::listBadLine:
        return tr(
            "'{text}' looks like one of the moves, but cannot be read as one. All moves need the same form.");
    case Fault::listNotStrict: return tr("'{text}' is not a move, and --strict allows nothing else.");
    case Fault::listColumns:
        return tr(
            "In '{text}' it is not clear which are the two pegs. A first line that names each column in "
            "its order would settle it, such as '{header}'.");
    case Fault::listOnePeg:
        return tr("'{text}' does not name both the peg that a disc leaves and the peg that it goes to.");
    case Fault::listPegOrder:
        return tr("The pegs are called {names}, and their order is not clear. Give them from the left with "
                  "--peg-names.");
    case Fault::listPegBase:
        return tr("The pegs could be numbered from 0 or from 1. Settle it with --peg-names {fromZero} or "
                  "--peg-names {fromOne}.");
    case Fault::listUnknownPeg:
        return tr("The pegs are called {names}, and none of these is among the names given.");
    case Fault::listTooManyDiscs:
        return pluralForm("It names disc {disc}, and the limit is {most} disc.",
                          "It names disc {disc}, and the limit is {most} discs.", most);
    case Fault::batchNotJson:
        return tr("A batch has one whole JSON object on each line, and this one goes wrong at byte {byte}.");
    case Fault::batchTooLong:
        return pluralForm("It is longer than the limit of {most} byte.",
                          "It is longer than the limit of {most} bytes.", most);
    case Fault::batchMissingField: return tr("It has no '{field}'.");
    case Fault::batchBadField: return tr("Its '{field}' is not of the right kind, such as {example}.");

    case Fault::badStudyCall:
        return tr("Give a plan with --html FILE, or with --ui json, --participant ID and --out DIR; or else "
                  "--collect FOLDER. See 'hanoi study --help'.");
    case Fault::tableOpenQuote: return tr("A quotation mark opens this cell, and none closes it.");
    case Fault::tableTooWide:
        return pluralForm("A table can have at most {most} column.",
                          "A table can have at most {most} columns.", most);
    case Fault::planWorkbook: return tr("It is a workbook or an archive. Save the sheet as CSV.");
    // Translators: The names of a plan's columns, and the cells yes and no, stay in English.
    case Fault::planNoHeader:
        return tr("It has no column 'puzzle'. A plan names its columns in a row above the trials.");
    case Fault::planNoTrials: return tr("It has no trial under the names of its columns.");
    case Fault::planTooLong:
        return pluralForm("A plan can have at most {most} trial.", "A plan can have at most {most} trials.",
                          most);
    case Fault::planRepeatedColumn: return tr("Two columns have this name.");
    case Fault::planExtraCell:
        return tr("'{text}' lies beyond the last column. A cell with a comma in it needs quotation marks "
                  "around it.");
    case Fault::planNoPuzzle: return tr("The cell is empty. Each trial needs a code or a number of discs.");
    case Fault::planAmbiguousNumber:
        return tr(
            "'{text}' could have decimals or thousands. Write it without the mark, or with fewer decimals.");
    case Fault::planBadMoves:
        return tr("'{text}' is not a number of moves, such as 12, or +2 for two over the minimum.");
    case Fault::planBadSeconds:
        return tr("'{text}' is not a number of seconds from 0.001 to {most}, such as 90.");
    case Fault::planNotYesOrNo: return tr("'{text}' is not 'yes' or 'no'.");
    case Fault::planNoMinimum:
        return tr("This puzzle is too large for its minimum to be found. Give a number without +.");
    case Fault::planTooFewMoves:
        return tr(
            "Nobody can solve this trial: its limit is {moves}, and its minimum {minimum}. If you meant "
            "+{moves}, format the cell as text, or the spreadsheet drops the plus sign.");
    case Fault::outputIsPlan: return tr("It is the plan, so the page cannot be written over it.");
    case Fault::badParticipant:
        return pluralForm("An ID has 1 to {most} character.", "An ID has 1 to {most} characters.", most);
    case Fault::studyOtherPlan:
        return tr("This ID has results of another plan, or of this one with other options. Use another ID.");
    case Fault::studyChanged:
        return tr(
            "The results under this ID were changed by something else, so nothing can be added to them.");
    case Fault::studyInUse: return tr("Another program is taking the study under this ID.");
    case Fault::studyTakenOver: return tr("This ID was opened in another tab. Go on there.");
    case Fault::studyNotStored:
        return tr(
            "Results cannot be stored: this browser's storage is blocked, full or was cleared. Please tell "
            "the researcher.");
    case Fault::noResults: return tr("No results of a study were found.");
    case Fault::resultsUnreadable: return tr("It is not a whole table of results, and is left out.");
    case Fault::resultsClash:
        return tr("This file and {other} hold different runs under the ID '{id}'. Both are left out.");

    case Fault::lessonOutline:
        return tr("Every heading needs an id, and all text belongs under a step's heading.");
    case Fault::cancelled: return tr("The search was stopped.");
    case Fault::pastTheEnd:
        return pluralForm("{what} {text} is past the end: the solution has {count} move.",
                          "{what} {text} is past the end: the solution has {count} moves.", count);
    case Fault::noSuchScramble:
        return tr("No such puzzle exists: every start is nearer to a goal than --length {length}.");
    case Fault::scrambleUndecided:
        return pluralForm(
            "No start at distance {length} was found within the limit of {most} step. One may still exist.",
            "No start at distance {length} was found within the limit of {most} steps. One may still exist.",
            most);
    case Fault::scrambleNotFound:
        return pluralForm("No new puzzle of length {length} was found in {most} try. One may still exist.",
                          "No new puzzle of length {length} was found in {most} tries. One may still exist.",
                          most);
    case Fault::tooFewScrambles:
        return pluralForm("Too few different puzzles exist for --count {wanted}: there is {most}.",
                          "Too few different puzzles exist for --count {wanted}: there are {most}.", most);
    case Fault::everyStartSolved: return tr("Every position is a goal, so there is nothing to scramble.");
    case Fault::floodsTerminal:
        return pluralForm("That is {count} move ({size}), and the limit for a terminal is {most}. Use "
                          "--limit, or send the output to a file.",
                          "That is {count} moves ({size}), and the limit for a terminal is {most}. Use "
                          "--limit, or send the output to a file.",
                          count);
    case Fault::overfillsDisk:
        return pluralForm("That is {count} move ({size}), more than the disk has room for ({room}). Use "
                          "--limit to write fewer.",
                          "That is {count} moves ({size}), more than the disk has room for ({room}). Use "
                          "--limit to write fewer.",
                          count);

    case Fault::unplayableDiscs:
        return pluralForm("A game has 1 to {most} disc, not {discs}.",
                          "A game has 1 to {most} discs, not {discs}.", most);
    case Fault::unplayablePegs:
        return pluralForm("A game has at most {most} peg, not {pegs}.",
                          "A game has at most {most} pegs, not {pegs}.", most);
    case Fault::alreadySolved: return tr("The start is already a goal, so there is nothing to play.");
    case Fault::nameTooLong:
        return pluralForm("A name can have at most {most} character.",
                          "A name can have at most {most} characters.", most);
    case Fault::lineTooLong:
        return pluralForm("A line can have at most {most} byte.", "A line can have at most {most} bytes.",
                          most);
    case Fault::extraWords: return tr("This command has no use for '{text}'. Type help to see the commands.");
    case Fault::notAMove: return tr("'{text}' is not a move. Name two pegs, such as A C, or type help.");

    case Fault::styleUnknownPart:
        return tr(
            "'{text}' is not a part of a style. A line is peg, disc, base or goal, a space and a pattern.");
    case Fault::styleRepeatedPart: return tr("There is already a '{text}' line.");
    case Fault::styleMissingPart: return tr("The style ends without a '{text}' line.");
    case Fault::styleBadPeg: return tr("A peg is one character, such as |, not '{text}'.");
    case Fault::styleBadDisc: return tr("A disc is five characters around a 1, such as (=1=), not '{text}'.");
    case Fault::styleBadBase: return tr("A base is five characters, such as --+--, not '{text}'.");
    case Fault::styleBadGoal:
        return pluralForm("A goal mark is 1 to {most} character, not '{text}'.",
                          "A goal mark is 1 to {most} characters, not '{text}'.", most);
    case Fault::styleBadCharacter:
        return tr(
            "Each character of a pattern must be one column wide: no tabs, emoji or control characters.");

    case Fault::listNoFiles:
        return tr("It holds no files. Hidden ones, and links that lead out of it, do not count.");
    case Fault::listUnplayed: return tr("It is a saved game in which no move was made.");
    case Fault::listPicture: return tr("It is a picture ({kind}). Type the moves, or save them as text.");
    case Fault::listOldOffice:
        return tr("It is an old or locked Office file ({kind}). Save it as .docx, as CSV or as text.");
    case Fault::listPacked:
        return tr(
            "It is a spreadsheet, a document other than .docx, or an archive. Save it as CSV or as text. "
            "To check a zip, give a name that ends in .zip.");
    case Fault::listOtherArchive: return tr("It is an archive ({kind}). Unpack it, or make a zip of it.");
    case Fault::listCompiled: return tr("It is a compiled program ({kind}). Run it, and check its output.");
    case Fault::listProgram: return tr("It is the source code of a program. Run it, and check its output.");
    case Fault::archiveDamaged:
        return tr(
            "It is not a whole zip or .docx: it is damaged, cut off or empty. Download or save it again.");
    case Fault::archiveTooMany:
        return pluralForm("The archive has more than the limit of {most} member.",
                          "The archive has more than the limit of {most} members.", most);
    case Fault::archiveTooLarge: return tr("Unpacked, the archive is larger than the limit of {most} GiB.");
    case Fault::archiveTooDeep:
        return tr("Archives are nested deeper than the limit of {most}. Unpack the outer one.");
    case Fault::memberDamaged: return tr("It is damaged inside its archive.");
    case Fault::memberLocked: return tr("It is locked with a password. Unpack the archive first.");
    case Fault::memberMethod:
        return tr("It is packed by a method other than Deflate. Unpack the archive first.");
    case Fault::libraryMissing: return tr("Reading it needs the library {name}, which is not installed.");
    case Fault::folderEmpty: return tr("The folder has no files to judge.");
    case Fault::outputIsInput: return tr("It is to be judged, so the results cannot be written over it.");
    case Fault::classFromInput: return tr("Name the folder or the zip that holds the students' work.");
    case Fault::emptyFileName: return tr("A file name is empty.");
    case Fault::cannotRead: return tr("Cannot read it: {cause}.");
    case Fault::cannotWrite: return tr("Cannot write to it: {cause}.");
    case Fault::fileTooLarge:
        return pluralForm("It is larger than the limit of {most} byte.",
                          "It is larger than the limit of {most} bytes.", most);
    }
    return {};
}

} // namespace

std::string explain(const Problem& problem) {
    constexpr std::size_t valueCharacters = 80;
    constexpr std::size_t pathCharacters = 400;

    Values values;
    for (const auto& [name, value] : problem.details)
        values.emplace_back(name, std::string_view(name) == "count"
                                      ? grouped(numberIn(problem, name))
                                      : text::shorten(text::printable(value), valueCharacters));
    if (problem.fault == Fault::beyondSearch) {
        const Count pegCount = numberIn(problem, "pegs");
        values.emplace_back("asked", discsOnPegs(numberIn(problem, "discs"), pegCount));
        values.emplace_back("largest", discsOnPegs(numberIn(problem, "most"), pegCount));
    }
    std::string cause = fill(sentenceFor(problem), values);
    if (numberIn(problem, "row") > 0) {
        values.emplace_back("fault", cause);
        // Translators: {fault} is a whole sentence about a cell of a spreadsheet.
        cause = fill(tr("Row {row}, column {column}: {fault}"), values);
    }
    if (problem.file.empty() && !problem.line)
        return cause;

    std::string_view form = tr("{file}, line {line}: {cause}");
    if (!problem.line)
        form = tr("{file}: {cause}");
    else if (problem.file.empty())
        form = tr("Line {line}: {cause}");
    return fill(form, {{"file", text::shorten(text::printable(problem.file), pathCharacters)},
                       {"line", problem.line.value_or(0)},
                       {"cause", cause}});
}

bool namesAnOption(Fault fault) {
    using enum Fault;
    constexpr std::array faults{unknownCommand,   unknownOption,    extraArgument, noSheetFile,
                                noHandoutFile,    listOptionInGame, badCall,       pegNameCount,
                                noSuchScramble,   floodsTerminal,   overfillsDisk, loadWithPuzzle,
                                listNoMoves,      listNotStrict,    listPegOrder,  listPegBase,
                                listOnlyThinking, tooFewScrambles,  badStudyCall};
    return std::ranges::find(faults, fault) != faults.end();
}

} // namespace hanoi::words
