#include "lines/choosing.hpp"

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"
#include "notation/puzzles.hpp"
#include "notation/typed.hpp"
#include "notation/values.hpp"
#include "play/actions.hpp"
#include "words/board.hpp"
#include "words/files.hpp"
#include "words/new_game.hpp"
#include "words/player.hpp"
#include "words/typed.hpp"

namespace hanoi {

namespace {

std::optional<std::string> givenOrAsked(Dialogue& dialogue, std::string_view given,
                                        std::string_view question) {
    return given.empty() ? dialogue.askCommand(question) : std::string(given);
}

Events eventsOrComplaint(Dialogue& dialogue, const Result<Events>& events) {
    if (!events)
        dialogue.say(events.error());
    return events.value_or(Events{});
}

/// Takes the next word as a number, if there is a word.
Result<std::uint64_t> takeTypedNumber(std::string_view& typed, std::string_view what, std::size_t usual,
                                      std::size_t least, std::size_t most) {
    const std::string_view word = takeWord(typed);
    return word.empty() ? usual : parseNumber(what, word, least, most);
}

Result<Setup> takeSetup(Kind kind, std::string_view& typed, std::size_t usualDiscs, Random& random) {
    if (kind == Kind::challenge) {
        HANOI_TRY(level, takeTypedNumber(typed, "level", 1, 1, levels.size()));
        return Setup::challenge(levels.at(level - 1));
    }
    HANOI_TRY(pegs, kind == Kind::morePegs ? takeTypedNumber(typed, "pegs", limits::fewestMorePegs,
                                                             limits::fewestMorePegs, limits::playablePegs)
                                           : limits::fewestPegs);
    HANOI_TRY(discs, takeTypedNumber(typed, "discs", usualDiscs, 1, limits::playableDiscs));
    return setupOf(kind, discs, pegs, random);
}

} // namespace

Result<Setup> parseNewGame(std::string_view typed, std::size_t discs, Random& random) {
    if (typed.find('/') != std::string_view::npos || Count::parse(typed))
        return parsePuzzle(typed).and_then(Setup::freePlay);
    HANOI_TRY(kind, parseEnum<Kind>("new", takeWord(typed), words::kindWords));
    HANOI_TRY(setup, takeSetup(kind, typed, discs, random));
    if (!typed.empty())
        return fail(Fault::extraWords, {{"text", typed}});
    return setup;
}

Events openFirstGame(const Launch& launch, Host& host) {
    if (launch.saved)
        return host.load(*launch.saved).value();
    return launch.setup ? host.start(*launch.setup) : host.resume();
}

Handback startNewGame(Dialogue& dialogue, Host& host, std::string_view wish) {
    if (wish.empty())
        dialogue.list(words::kindList());
    Random random(freshSeed());
    for (auto typed = givenOrAsked(dialogue, wish, words::askKind); typed;
         typed = dialogue.askCommand(words::askKind)) {
        if (typed->empty())
            return Events{};
        std::string_view rest = *typed;
        const bool repeatsCommand = actionNamed(takeWord(rest)) == Action::newGame;
        const auto setup = parseNewGame(repeatsCommand ? rest : *typed, host.view().puzzle().discs(), random);
        if (setup)
            return host.start(*setup);
        dialogue.say(setup.error());
        if (!wish.empty())
            return Events{};
    }
    return std::nullopt;
}

Handback openSavedGame(Dialogue& dialogue, Host& host, std::string_view path) {
    const auto file = givenOrAsked(dialogue, path, words::askFileToOpen);
    if (!file)
        return std::nullopt;
    return file->empty() ? Events{} : eventsOrComplaint(dialogue, host.openFile(*file));
}

Handback saveGame(Dialogue& dialogue, Host& host, std::string_view path) {
    const auto file = givenOrAsked(dialogue, path, words::askFileToSave);
    if (!file)
        return std::nullopt;
    if (file->empty())
        return Events{};
    if (std::error_code unknown; std::filesystem::is_regular_file(*file, unknown)) {
        const auto answer = dialogue.askCommand(words::askToReplace(*file));
        if (!answer)
            return std::nullopt;
        if (words::answerNamed(*answer) != words::Answer::yes) {
            dialogue.say(words::notSaved);
            return Events{};
        }
    }
    if (const auto saved = host.saveFile(*file))
        dialogue.say(words::savedIn(*file));
    else
        dialogue.say(saved.error());
    return Events{};
}

void showCode(Dialogue& dialogue, const Puzzle& puzzle) {
    dialogue.say(words::codeToShare);
    // Never wrapped, so that it is copied in one piece.
    dialogue.console().write(toCode(puzzle) + '\n');
}

bool showGoals(Dialogue& dialogue, const Puzzle& puzzle) {
    if (!puzzle.goalPegs().empty())
        return false;
    for (const Position& goal : puzzle.goals()) {
        dialogue.say(&goal == puzzle.goals().data() ? words::goalPicture : words::otherGoalPicture);
        dialogue.showBoard(goal, puzzle);
    }
    return true;
}

Handback chooseName(Dialogue& dialogue, Host& host, std::string_view name) {
    const std::string question = words::askName(host.name());
    // Q may be a name, so only the whole word leaves.
    for (auto typed = name.empty() ? dialogue.ask(question) : std::string(name);
         typed && *typed != bindingOf(Action::quit).word; typed = dialogue.ask(question)) {
        if (const auto parsed = parseName(*typed); !parsed) {
            dialogue.say(parsed.error());
        } else {
            if (!parsed->empty())
                host.setName(*parsed);
            return Events{};
        }
    }
    return std::nullopt;
}

} // namespace hanoi
