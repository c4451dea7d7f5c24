#pragma once

#include "cli/command.hpp"
#include "native/database_store.hpp"

namespace hanoi::cli {

using app::Launch;

enum class Ui : std::uint8_t { window, terminal, lines, spoken, json };

/// The front ends of a command: those for people, and `json` if a program can play it too.
struct UiOffer {
    constexpr UiOffer(Ui usualUi, bool withJson = false) : usual(usualUi), json(withJson) {}

    Ui usual;
    bool json;
};

/// The options of every command that opens a front end, after the command's own.
std::vector<Option> withFrontEndOptions(std::vector<Option> own, UiOffer offer);

/// The same for one that opens a game.
std::vector<Option> withGameOptions(std::vector<Option> own, UiOffer offer);

/// The player's data, where the XDG Base Directory Specification puts it.
std::unique_ptr<Store> playerStore(StorePurpose purpose);

/// Reads the files that a launch needs. It is called only in the program that will use them, because a pipe
/// can be read only once.
using ReadFiles = std::function<Result<void>(Launch&)>;

/// Opens the front end that was asked for, else the usual one, and returns when the player leaves.
Result<ExitCode> openGame(Launch launch, const Arguments& arguments, UiOffer offer,
                          const ReadFiles& readFiles = {});

} // namespace hanoi::cli
