#include "checker/lists/own_game.hpp"

#include <utility>

#include "checker/judge/move_list.hpp"
#include "core/text.hpp"
#include "notation/positions.hpp"

namespace hanoi::checker {

namespace {

/// The product writes these lines itself, without spaces or escapes.
std::string_view fieldIn(std::string_view line, std::string_view name) {
    const std::string key = '"' + std::string(name) + "\":\"";
    const auto at = line.find(key);
    if (at == std::string_view::npos)
        return {};
    line.remove_prefix(at + key.size());
    return line.substr(0, line.find('"'));
}

} // namespace

bool OwnGame::takeEvent(const Line& line) {
    if (!line.text.starts_with('{'))
        return false;
    const std::string_view event = fieldIn(line.text, "event");
    const std::string_view position = fieldIn(line.text, "position");
    if (event == "started") {
        const auto puzzle = parseCode(fieldIn(line.text, "puzzle"));
        const auto at = parsePosition(position);
        if (!puzzle || !at || at->position.discs() != puzzle->discs() ||
            at->position.pegsNeeded() > puzzle->rules().pegCount())
            return false;
        const bool continued = puzzle_ && position == position_ && puzzle->goals() == puzzle_->goals() &&
                               line.text.find(R"("moves":0)") == std::string::npos;
        next_ = continued ? std::nullopt : std::optional(puzzle->startingAt(at->position));
        puzzle_ = puzzle_ ? puzzle_ : next_;
        return true;
    }
    if (!puzzle_)
        return false;
    if (event != "moved" && event != "redone" && event != "undone")
        return !event.empty();
    if (next_) {
        puzzle_ = std::exchange(next_, std::nullopt);
        pegs_.clear();
    }
    const std::string_view from = fieldIn(line.text, "from");
    const std::string_view to = fieldIn(line.text, "to");
    if (from.size() != 1 || to.size() != 1 || pegs_.size() >= 2 * limits::linkBytes)
        problem_ = problemAt({line.number, line.text});
    else if (event == "undone" && !pegs_.empty())
        pegs_.resize(pegs_.size() - 2);
    else
        pegs_.insert(pegs_.end(), {{from[0], line.number}, {to[0], line.number}});
    position_ = position;
    return true;
}

bool OwnGame::takeLink(const Line& line) {
    constexpr std::string_view start = "#review/";
    std::string_view rest = line.text;
    if (!inLink_) {
        const auto at = rest.find(start);
        if (at == std::string_view::npos)
            return false;
        rest.remove_prefix(at + start.size());
        const std::string_view link = rest.substr(0, rest.find_first_of(" \t\")>"));
        const auto slash = link.rfind('/');
        const auto puzzle = parseCode(text::replaceAll(std::string(link.substr(0, slash)), "%2C", ","));
        if (!puzzle || slash == std::string_view::npos)
            return false;
        *this = {};
        puzzle_ = *puzzle;
        rest.remove_prefix(slash + 1);
    }
    for (; !rest.empty() && text::isLetter(rest[0]) && pegs_.size() < 2 * limits::linkBytes;
         rest.remove_prefix(1))
        pegs_.emplace_back(rest[0], line.number);
    inLink_ = line.goesOn && rest.empty();
    if (!inLink_ && (pegs_.size() % 2 != 0 || pegs_.size() >= 2 * limits::linkBytes))
        problem_ = problemAt({line.number, line.text});
    return true;
}

Result<Judgement> OwnGame::judge(CheckOptions options, const SearchOptions& search) const {
    if (problem_)
        return tl::unexpected(*problem_);
    if (pegs_.empty())
        return fail(Fault::listNoMoves);
    const PuzzleOutline given = std::exchange(options.outline, outlineOf(*puzzle_));
    const bool fits = given.discs.value_or(puzzle_->discs()) == puzzle_->discs() &&
                      given.pegs.value_or(*options.outline.pegs) == options.outline.pegs;
    if (given.start || !given.goals.empty() || !fits)
        options.outline = given;
    else if (given.rules != RuleSet::classic)
        options.outline.rules = given.rules;
    options.pegNames =
        pegLetters(options.outline.pegs.value_or(std::max(given.pegsNeeded, puzzle_->rules().pegCount())));
    MoveList list(options, puzzle_->discs());
    for (std::size_t i = 1; i < pegs_.size(); i += 2) {
        const std::string move{pegs_[i - 1].first, ' ', pegs_[i].first};
        list.add(
            {.from = fold(move.substr(0, 1)), .to = fold(move.substr(2)), .where = {pegs_[i].second, move}});
    }
    return list.judge(search);
}

} // namespace hanoi::checker
