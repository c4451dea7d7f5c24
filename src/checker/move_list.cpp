#include "checker/move_list.hpp"

namespace hanoi::checker {

namespace {

constexpr std::size_t rowsToSettle = 1024;

/// The smallest disc moves most, so one stray 0 does not change the numbering.
Reading::Discs discNumbering(const Columns& columns, std::span<const Row> rows,
                             std::optional<std::size_t> discs) {
    if (!columns.disc)
        return Reading::Discs::unnamed;
    const auto movesOf = [&](std::string_view disc) {
        return std::ranges::count_if(rows,
                                     [&](const Row& row) { return row.values[*columns.disc].text == disc; });
    };
    const auto zeros = movesOf("0");
    const bool fits = zeros >= movesOf("1") || (discs ? movesOf(std::to_string(*discs)) == 0 : zeros > 1);
    return zeros > 0 && fits ? Reading::Discs::fromZero : Reading::Discs::fromOne;
}

} // namespace

std::optional<Referee::Claim> MoveList::add(Row row) {
    ++moves_;
    lastLine_ = row.line;
    if (rows_.size() < rowsToSettle) {
        rows_.push_back(std::move(row));
        if (rows_.size() == rowsToSettle)
            settle();
        return std::nullopt;
    }
    return referee() != nullptr ? std::optional(replay(row)) : std::nullopt;
}

void MoveList::spoil(Problem problem) {
    if (!problem_)
        problem_ = std::move(problem);
}

void MoveList::countPlayed(std::uint64_t moves, std::uint64_t lastLine) {
    moves_ += moves;
    lastLine_ = lastLine;
}

Result<Columns> MoveList::columns() const {
    return notation_ ? notation_->columns : findColumns(pattern_, header_, rows_);
}

void MoveList::settle() {
    auto notation = columns().and_then([this](const Columns& found) {
        return PegNaming::of(options_, pattern_, found, rows_).map([&](PegNaming pegs) {
            return Notation{found, std::move(pegs), discNumbering(found, rows_, options_.outline.discs)};
        });
    });
    if (!notation) {
        spoil(notation.error());
        return;
    }
    notation_ = std::move(*notation);
    referee_.emplace(options_.outline, Rules(options_.outline.rules, notation_->pegs.mostPegs()),
                     notation_->pegs.pegNamed(rows_.front().values[notation_->columns.from]));
    for (const Row& row : rows_)
        replay(row);
}

Referee::Claim MoveList::replay(const Row& row) {
    auto& [columns, pegs, discs] = *notation_;
    Referee::Claim claim{Stacks::anyDisc,
                         {pegs.pegNamed(row.values[columns.from]), pegs.pegNamed(row.values[columns.to])}};
    if (columns.disc) {
        constexpr auto most = static_cast<std::int64_t>(limits::discs);
        const Token& written = row.values[*columns.disc];
        const std::int64_t number = written.value() + (discs == Reading::Discs::fromZero ? 1 : 0);
        claim.disc = discNumbered(static_cast<std::size_t>(number < 1 || number > most ? most + 1 : number));
        if (number > most && !options_.outline.discs)
            spoil(failAt(row.line, Fault::listTooManyDiscs, {{"disc", written.text}, {"most", limits::discs}})
                      .value());
    }
    if (written_.size() < limits::reviewedMoves)
        written_.push_back(
            {claim.move, columns.disc ? std::optional(row.values[*columns.disc].value()) : std::nullopt});
    if (!referee_->play(claim))
        referee_->refuse(claim, row.quote());
    return claim;
}

Result<Judgement> MoveList::judge(const SearchOptions& search) {
    if (!notation_)
        settle();
    if (problem_)
        return tl::unexpected(*problem_);
    HANOI_TRY(judged, referee_->judge(notation_->pegs.pegs(), search));
    judged.reading = {.firstMove = rows_.front().quote(),
                      .firstLine = rows_.front().line,
                      .lastLine = lastLine_,
                      .pegNames = notation_->pegs.names(),
                      .discs = notation_->discs};
    judged.written = std::move(written_);
    return std::move(judged);
}

} // namespace hanoi::checker
