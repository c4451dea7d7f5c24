#include "checker/judge/move_list.hpp"

#include <bit>

namespace hanoi::checker {

namespace {

constexpr std::size_t rowsToSettle = 1024;

std::ptrdiff_t movesOf(std::int64_t disc, std::span<const Row> rows) {
    return std::ranges::count(rows, std::optional(disc), &Row::disc);
}

/// The smallest disc moves most, so one stray 0 does not change the numbering.
Reading::Discs discNumbering(std::span<const Row> rows, std::optional<std::size_t> discs) {
    if (std::ranges::none_of(rows, [](const Row& row) { return row.disc.has_value(); }))
        return Reading::Discs::unnamed;
    const auto zeros = movesOf(0, rows);
    const bool fits = zeros >= movesOf(1, rows) ||
                      (discs ? movesOf(static_cast<std::int64_t>(*discs), rows) == 0 : zeros > 1);
    return zeros > 0 && fits ? Reading::Discs::fromZero : Reading::Discs::fromOne;
}

/// S, M and L are sizes. Other letters run from the end of the alphabet that moves most.
std::map<std::int64_t, std::int64_t> discLetters(std::span<const Row> rows) {
    std::map<std::int64_t, std::int64_t> letters;
    for (const Row& row : rows)
        if (row.lettered)
            letters[*row.disc];
    if (letters.empty())
        return letters;
    const bool sizes = letters.contains('s' - 'a' + 1);
    const std::int64_t first = letters.begin()->first;
    const std::int64_t last = letters.rbegin()->first;
    const bool descends = movesOf(last, rows) > movesOf(first, rows);
    for (auto& [letter, disc] : letters)
        if (sizes)
            disc = std::distance(letters.find(letter), letters.end());
        else
            disc = descends ? last - letter + 1 : letter - (last > 'l' - 'a' ? first - 1 : 0);
    return letters;
}

} // namespace

std::optional<Referee::Claim> MoveList::add(const Row& row) {
    ++moves_;
    lastLine_ = row.where.line;
    if (rows_.size() < rowsToSettle) {
        rows_.push_back(row);
        if (rows_.size() == rowsToSettle)
            settle();
        return std::nullopt;
    }
    const auto claim = referee() != nullptr ? std::optional(replay(row)) : std::nullopt;
    return sizes_.none() ? claim : std::nullopt;
}

void MoveList::spoil(Problem problem) {
    if (!problem_)
        problem_ = std::move(problem);
}

void MoveList::countPlayed(std::uint64_t moves, std::uint64_t lastLine) {
    moves_ += moves;
    lastLine_ = lastLine;
}

std::size_t MoveList::discs() const {
    std::int64_t off = 0;
    std::int64_t lifted = 0;
    for (const Row& row : rows_) {
        off += static_cast<int>(row.from == rows_[0].from) - static_cast<int>(row.to == rows_[0].from);
        lifted = std::max(lifted, off);
    }
    const auto ofLength = moves_ > rows_.size() ? static_cast<std::size_t>(std::bit_width(moves_)) : 0;
    return std::max({statedDiscs_, static_cast<std::size_t>(lifted), ofLength});
}

void MoveList::settle() {
    auto pegs = PegNaming::of(options_, rows_);
    if (!pegs) {
        spoil(pegs.error());
        return;
    }
    const PuzzleOutline& outline = options_.outline;
    pegs_ = std::move(*pegs);
    numbering_ = discNumbering(rows_, outline.discs);
    letters_ = discLetters(rows_);
    for (const Row& row : rows_)
        sizes_.add(row.size);
    discs_ = outline.discs.value_or(discs());
    const Peg first = pegs_->pegNamed(rows_.front().from);
    smallestOn_ =
        outline.start && discs_ > 0 ? positionAt(*outline.start, discs_).pegOf(Disc::smallest) : first;
    referee_ =
        std::make_unique<Referee>(outline, Rules(outline.rules, pegs_->mostPegs()), first, statedDiscs_);
    for (const Row& row : rows_)
        replay(row);
}

/// Among many discs "large" may be any but the smallest, and "small" any but the largest. 0 is any.
std::int64_t MoveList::discOfSize(Senses size, Peg from) const {
    const auto discs = static_cast<std::int64_t>(discs_);
    const bool three = discs == 3 && sizes_.has(Sense::medium);
    const bool exact = size.has(Sense::superlative) || discs <= 2 || three;
    if (size.has(Sense::small))
        return exact || (!size.has(Sense::comparative) && !sizes_.has(Sense::superlative) && discs == 3) ? 1
                                                                                                         : 0;
    if (size.has(Sense::large) && exact && (options_.outline.discs || discs > 1))
        return discs;
    return (size.has(Sense::medium) && three) || (from == smallestOn_ && discs > 1) ? 2 : 0;
}

Disc MoveList::discOf(const Row& row, Peg from) const {
    constexpr auto most = static_cast<std::int64_t>(limits::discs);
    if (!row.disc)
        return discNumbered(row.size.none() ? 0 : static_cast<std::size_t>(discOfSize(row.size, from)));
    std::int64_t number = *row.disc + (numbering_ == Reading::Discs::fromZero ? 1 : 0);
    if (row.lettered && letters_.contains(*row.disc))
        number = letters_.at(*row.disc);
    return discNumbered(static_cast<std::size_t>(number < 1 || number > most ? most + 1 : number));
}

Referee::Claim MoveList::replay(const Row& row) {
    const Move move{pegs_->pegNamed(row.from), pegs_->pegNamed(row.to)};
    const Referee::Claim claim{discOf(row, move.from), move};
    smallestOn_ = move.from == smallestOn_ ? move.to : smallestOn_;
    if (row.disc > static_cast<std::int64_t>(limits::discs) && !options_.outline.discs)
        spoil(failAt(row.where.line, Fault::listTooManyDiscs,
                     {{"disc", static_cast<std::uint64_t>(*row.disc)}, {"most", limits::discs}})
                  .value());
    if (referee_->hasMistake())
        referee_->count(claim);
    else if (referee_->tryPlay(claim) == Stacks::anyDisc)
        referee_->refuse(claim, row.where);
    return claim;
}

Result<Judgement> MoveList::judge(const SearchOptions& search) {
    if (!referee_ && !problem_)
        settle();
    if (problem_)
        return tl::unexpected(*problem_);
    HANOI_TRY(judged, referee_->judge(pegs_->pegs(), options_, search));
    if (judged.mistakeAt)
        judged.mistakeAt = shown(*judged.mistakeAt);
    judged.reading = {.firstMove = shown(rows_.front().where),
                      .firstLine = rows_.front().where.line,
                      .lastLine = lastLine_,
                      .statesDiscs = judged.inferred.discs && statedDiscs_ == judged.replay.puzzle.discs(),
                      .pegNames = pegs_->names(),
                      .discs = numbering_};
    for (std::size_t i = 0; i < judged.written.size(); ++i) {
        auto& disc = judged.written[i].disc;
        if (i < rows_.size() && !rows_[i].lettered)
            disc = rows_[i].disc;
        else if (numbering_ == Reading::Discs::unnamed)
            disc.reset();
        else if (disc && numbering_ == Reading::Discs::fromZero)
            --*disc;
    }
    return std::move(judged);
}

} // namespace hanoi::checker
