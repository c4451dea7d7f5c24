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

bool OwnGame::take(const Line& line) {
    return takeEvent(line) || takeLink(line);
}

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
        moves_.clear();
    }
    const std::string_view from = fieldIn(line.text, "from");
    const std::string_view to = fieldIn(line.text, "to");
    if (from.size() != 1 || to.size() != 1 || moves_.size() >= limits::linkBytes)
        problem_ = problemAt({line.number, line.text}, Fault::listBadLine);
    else if (event == "undone" && !moves_.empty())
        moves_.pop_back();
    else
        moves_.push_back({from.front(), to.front(), line.number});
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
    const auto pairs =
        static_cast<std::size_t>(std::ranges::find_if_not(rest, text::isLetter) - rest.begin());
    inLink_ = line.goesOn && pairs == rest.size() && moves_.size() < limits::linkBytes;
    letters_ += rest.substr(0, pairs);
    for (std::size_t i = 0; i + 1 < letters_.size(); i += 2)
        moves_.push_back({letters_[i], letters_[i + 1], line.number});
    letters_.erase(0, letters_.size() / 2 * 2);
    if (!inLink_ && (!letters_.empty() || moves_.size() >= limits::linkBytes))
        problem_ = problemAt({line.number, line.text}, Fault::listBadLine);
    return true;
}

Result<Judgement> OwnGame::judge(CheckOptions options, const SearchOptions& search) const {
    if (problem_)
        return tl::unexpected(*problem_);
    if (moves_.empty())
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
    for (const auto& [from, to, line] : moves_)
        list.add(
            {.from = {text::toLower(from)}, .to = {text::toLower(to)}, .where = {line, {from, ' ', to}}});
    return list.judge(search);
}

} // namespace hanoi::checker
