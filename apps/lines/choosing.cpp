#include "lines/choosing.hpp"

#include <algorithm>
#include <filesystem>

#include "catalogue/languages.hpp"
#include "core/text.hpp"
#include "native/files.hpp"
#include "notation/puzzles.hpp"
#include "notation/typed.hpp"
#include "notation/values.hpp"
#include "words/files.hpp"
#include "words/new_game.hpp"
#include "words/player.hpp"
#include "words/settings.hpp"
#include "words/typed.hpp"

namespace hanoi {

namespace {

/// A game, or with a kind only its size.
struct Wish {
    Setup setup;
    std::optional<Kind> kind;
};

/// Empty if the player leaves instead.
std::string givenOrAsked(Dialogue& dialogue, std::string_view given, std::string_view question) {
    return given.empty() ? dialogue.askCommand(question).value_or("") : std::string(given);
}

/// Takes the next word as a number, if there is a word.
Result<std::uint64_t> takeTypedNumber(std::string_view& typed, std::string_view what, std::size_t usual,
                                      std::size_t least, std::size_t most) {
    const std::string_view word = takeWord(typed);
    return word.empty() ? usual : parseNumber(what, word, least, most);
}

Result<Wish> takeWish(Kind kind, std::string_view& typed, std::size_t usualDiscs) {
    if (kind == Kind::challenge) {
        HANOI_TRY(level, takeTypedNumber(typed, words::what::level, 1, 1, levels.size()));
        return Wish{Setup::challenge(levels.at(level - 1))};
    }
    HANOI_TRY(pegs, kind == Kind::morePegs ? takeTypedNumber(typed, words::what::pegs, limits::fewestMorePegs,
                                                             limits::fewestMorePegs, limits::playablePegs)
                                           : limits::fewestPegs);
    HANOI_TRY(discs, takeTypedNumber(typed, words::what::discs, usualDiscs, 1, limits::playableDiscs));
    HANOI_TRY(size, Setup::freePlay(Puzzle::standard(discs, Rules(RuleSet::classic, pegs))));
    return Wish{size, kind};
}

Result<Wish> parseWish(std::string_view typed, std::size_t usualDiscs) {
    if (typed.find('/') != std::string_view::npos || Count::parse(typed)) {
        HANOI_TRY(setup, parsePuzzle(typed).and_then(Setup::freePlay));
        return Wish{setup};
    }
    HANOI_TRY(kind, parseEnum<Kind>("new", takeWord(typed), words::kindWords));
    HANOI_TRY(wish, takeWish(kind, typed, usualDiscs));
    if (!typed.empty())
        return fail(Fault::extraWords, {{"text", typed}});
    return wish;
}

std::optional<Wish> askWish(Dialogue& dialogue, std::string_view given, std::size_t usualDiscs) {
    if (given.empty())
        dialogue.list(words::kindList());
    while (true) {
        const std::string typed = givenOrAsked(dialogue, given, words::askKind);
        if (typed.empty())
            return std::nullopt;
        std::string_view rest = typed;
        const bool repeatsCommand = actionNamed(takeWord(rest)) == Action::newGame;
        const auto wish = parseWish(repeatsCommand ? rest : typed, usualDiscs);
        if (wish)
            return *wish;
        dialogue.say(wish.error());
        if (!given.empty())
            return std::nullopt;
    }
}

bool startsLikeACode(std::string_view typed) {
    const std::size_t slash = typed.find('/');
    return slash != std::string_view::npos && parseRuleSet(typed.substr(0, slash));
}

} // namespace

Events startNewGame(Dialogue& dialogue, app::App& app, std::string_view wish) {
    const auto sheet = [&app] { return std::get<app::NewGameView>(app.view().sheet); };
    const auto wished = askWish(dialogue, wish, sheet().proposed.puzzle().discs());
    if (!wished)
        return dialogue.relay(app.send(app::Close{}));
    dialogue.relay(app.send(app::Propose{wished->setup}));
    if (wished->kind)
        dialogue.relay(app.send(app::ChooseKind{*wished->kind}));
    return dialogue.relay(app.send(sheet().start.command));
}

std::optional<app::Open> chooseWhatToOpen(Dialogue& dialogue, std::string_view given) {
    const std::string typed = givenOrAsked(dialogue, given, words::askFileToOpen);
    if (typed.empty())
        return std::nullopt;
    std::error_code unknown;
    const bool isCode = startsLikeACode(typed) && !std::filesystem::exists(typed, unknown);
    return isCode ? app::Open{.text = typed} : app::Open{.file = typed};
}

void saveGame(Dialogue& dialogue, std::string_view saved, std::string_view path) {
    const std::string file = givenOrAsked(dialogue, path, words::askFileToSave);
    if (file.empty())
        return;
    if (std::error_code unknown; std::filesystem::is_regular_file(file, unknown)) {
        const auto answer = dialogue.askCommand(words::askToReplace(file));
        if (!answer)
            return;
        if (words::answerNamed(*answer) != words::Answer::yes) {
            dialogue.say(words::notSaved);
            return;
        }
    }
    if (const auto written = replaceFile(file, saved))
        dialogue.say(words::savedIn(file));
    else
        dialogue.say(written.error());
}

std::optional<std::string_view> languageAskedFor(std::string_view typed) {
    return text::toLower(takeWord(typed)) == words::languageCommand ? std::optional(typed) : std::nullopt;
}

bool chooseLanguage(Dialogue& dialogue, app::App& app, std::string_view given) {
    std::vector<std::string> rows;
    std::vector<std::string_view> codes;
    for (const words::Language& language : words::languages()) {
        rows.push_back(std::string(language.code) + "  " + std::string(language.name));
        codes.push_back(language.code);
    }
    if (given.empty())
        dialogue.list(rows);
    const std::string typed = givenOrAsked(dialogue, given, words::askLanguage);
    const words::Language* language = words::languageNamed(typed);
    if (language != nullptr) {
        dialogue.relay(app.send(app::ChooseLanguage{language}));
        dialogue.say(words::languageChosen());
    } else if (!typed.empty()) {
        dialogue.say(parseChoice(words::languageCommand, typed, codes).error());
    }
    return language != nullptr;
}

void chooseName(Dialogue& dialogue, app::App& app, std::string_view name) {
    const std::string question = words::askName(app.view().name);
    for (auto typed = name.empty() ? dialogue.ask(question) : std::string(name); typed;
         typed = dialogue.ask(question)) {
        // Q may be a name, so only the whole word leaves.
        if (*typed == bindingOf(Action::quit).word) {
            dialogue.leave();
            return;
        }
        const auto parsed = parseName(*typed);
        if (parsed && !parsed->empty())
            dialogue.relay(app.send(app::Rename{*parsed}));
        if (parsed)
            return;
        dialogue.say(parsed.error());
    }
}

} // namespace hanoi
