#include <set>
#include <utility>

#include "checker/infer/shapes.hpp"

namespace hanoi::checker {

namespace {

struct Column {
    std::size_t index = 0;
    std::vector<const Token*> values;
    Label label = Label::none;
    bool varies = false;
    bool counts = false;     // 1, 2, 3, ...
    bool shuffled = false;   // each of those numbers once, out of order
    bool alternates = false; // nearly every other value is the first, as the smallest disc is

    [[nodiscard]] const Token& first() const { return *values.front(); }
    [[nodiscard]] bool isDisc() const { return label == Label::disc; }

    void measure() {
        std::size_t rises = 0;
        std::size_t falls = 0;
        std::size_t inTurn = 1;
        std::size_t turns = 1; // a lost move or a second run changes whose turn it is
        std::set<std::int64_t> numbers{first().number};
        for (std::size_t i = 1; i < values.size(); ++i) {
            varies = varies || values[i]->text != first().text;
            inTurn += (values[i]->text == first().text) == (i % 2 == 0) ? 1U : 0U;
            turns += (values[i]->text == first().text) != (values[i - 1]->text == first().text) ? 1U : 0U;
            numbers.insert(values[i]->number);
            rises += values[i]->number > values[i - 1]->number ? 1U : 0U;
            falls += values[i]->number == values[i - 1]->number - 1 ? 1U : 0U;
        }
        const std::size_t changes = values.size() - 1;
        const bool climbs =
            3 * rises > 2 * changes && (2 * numbers.size() > values.size() || 6 * rises > 5 * changes);
        label = first().label;
        counts = first().isNumber() && ((changes >= 2 && climbs) || (changes >= 3 && falls == changes));
        shuffled = numbers.size() == values.size() && rises < changes && falls < changes &&
                   std::cmp_equal(*numbers.rbegin() - *numbers.begin(), changes) &&
                   changes >= (label == Label::step ? 2U : 4U);
        alternates = changes >= 2 && 7 * std::max(inTurn, turns) >= 6 * values.size() && first().isNumber() &&
                     first().number <= 1;
    }

    [[nodiscard]] std::size_t timesAlike(const Column& other) const {
        std::size_t times = 0;
        for (std::size_t row = 0; row < values.size(); ++row)
            times += values[row]->text == other.values[row]->text ? 1U : 0U;
        return times;
    }
};

/// As in "1 1 1", "1 1 3", "1 2 3": a tower, and then one disc's peg changes with each row.
bool arePositions(std::span<const Column> columns, std::size_t rows) {
    const auto differences = [&](std::size_t row, bool fromRowBefore) {
        return std::ranges::count_if(columns, [&](const Column& column) {
            return column.values[row]->text !=
                   (fromRowBefore ? column.values[row - 1] : columns[0].values[row])->text;
        });
    };
    for (std::size_t row = 1; row < rows; ++row)
        if (differences(row, true) != 1)
            return false;
    return rows >= 3 && (differences(rows - 1, false) == 0 ||
                         (differences(0, false) == 0 && columns.size() > 2 && rows > 3));
}

/// Takes the step, the pegs and the disc from the columns in turn. What is left must be harmless.
class ColumnSorter {
public:
    explicit ColumnSorter(std::span<Phrase* const> rows)
        : sample_(*rows.front()), rows_(rows.size()), all_(sample_.values) {
        for (Column& column : all_) {
            column.index = open_.size();
            for (const Phrase* row : rows)
                column.values.push_back(&row->value(column.index));
            column.measure();
            open_.push_back(column);
        }
    }

    Result<Columns> sort() {
        if (std::ranges::any_of(open_, &Column::shuffled))
            return failure(Fault::listOutOfOrder);
        // In "1 --2--> 3" the arrow follows the disc.
        const bool mayFollowDisc = all_.size() == 3 && all_[0].label == Label::none &&
                                   all_[1].label == Label::none && all_[1].alternates && !all_[0].counts &&
                                   all_[0].first().mark != ':';
        const auto journey = mayFollowDisc ? std::nullopt : sample_.journey;
        const auto valuesBefore = [this](std::size_t at) {
            return countOf(Tokens(sample_.tokens).first(at), &Token::isValue);
        };
        if (journey)
            takePegs(valuesBefore(journey->from), valuesBefore(journey->to));
        takeStep();
        std::erase_if(open_, [](const Column& column) {
            return column.label == Label::other || (column.first().mayBeWording && !column.varies);
        });
        if (!journey)
            HANOI_CHECK(findPegs());
        HANOI_CHECK(takeDisc());
        return found_;
    }

private:
    [[nodiscard]] tl::unexpected<Problem> failure(Fault fault,
                                                  std::string_view header = "disc,from,to") const {
        Problem problem = problemAt(sample_.where, fault);
        problem.details.emplace_back("header", header);
        return tl::unexpected(std::move(problem));
    }

    void takePegs(std::size_t from, std::size_t to) {
        found_.from = from;
        found_.to = to;
        std::erase_if(open_,
                      [&](const Column& column) { return column.index == from || column.index == to; });
    }

    void takeStep() {
        const auto numbers =
            std::ranges::count_if(open_, [](const Column& one) { return one.first().isNumber(); });
        const bool named = std::cmp_less(numbers + 1, open_.size());
        const bool spare = numbers > (sample_.journey || named ? 1 : 3);
        std::erase_if(open_, [&](const Column& column) {
            const bool free = column.label == Label::none && (sample_.journey || open_.size() > 2);
            const bool leads = column.index == 0 && spare && rows_ < 3 && column.first().isNumber();
            const bool isStep = column.label == Label::step || (free && (column.counts || leads));
            if (isStep && !found_.step && (column.counts || rows_ < 3))
                found_.step = column.index;
            return isStep;
        });
    }

    /// Where no word or arrow shows both.
    Result<void> findPegs() {
        if (open_.size() > 1 && arePositions(open_, rows_))
            return failure(Fault::listPositionsOnly);
        std::vector<const Column*> named;
        std::vector<const Column*> numbers;
        for (const Column& column : open_)
            if (!column.isDisc())
                (column.first().isNamed() ? named : numbers).push_back(&column);
        if (named.size() > 2 && sample_.words > 0 && rows_ > 2) // a word of one letter
            std::erase_if(named, [](const Column* column) { return !column->varies; });
        auto& pegs = named.size() >= 2 || numbers.size() < 2 ? named : numbers;
        if (&pegs == &numbers && pegs.size() == 3)
            HANOI_CHECK(dropDisc(pegs));
        if (pegs.size() != 2)
            return failure(pegs.size() < 2 ? Fault::listOnePeg : Fault::listColumns);
        const bool backwards = pegs[1]->label == Label::from && pegs[0]->label != Label::from;
        if (pegs[0]->label == Label::to && !backwards)
            return failure(Fault::listOnePeg);
        takePegs(pegs[backwards ? 1 : 0]->index, pegs[backwards ? 0 : 1]->index);
        return {};
    }

    /// Of three numbers it is the first, unless another plainly runs as the discs do.
    Result<void> dropDisc(std::vector<const Column*>& three) const {
        const auto disc = std::ranges::find_if(three, &Column::alternates);
        const bool unsure = disc != three.end() && disc != three.begin() && (*disc)->first().number == 1 &&
                            (*disc)->values[1]->number == 2 && three[0]->first().number == 1;
        const bool first = three[0]->alternates || rows_ < 5 || three[1]->timesAlike(*three[2]) == 0;
        if (first ? unsure
                  : three[2]->alternates && !three[1]->alternates && (sample_.words == 0 || sample_.tuple))
            return failure(Fault::listColumns, three[1]->alternates ? "from,disc,to" : "from,to,disc");
        three.erase(first || disc == three.end() ? three.begin() : disc);
        return {};
    }

    [[nodiscard]] std::size_t lastPeg() const { return std::max(found_.from, found_.to); }

    [[nodiscard]] bool isAnotherPeg(const Column& column) const {
        const Token& value = column.first();
        const Token& target = all_[found_.to].first();
        const bool own = column.timesAlike(all_[found_.from]) + column.timesAlike(all_[found_.to]) >= rows_;
        const bool runsOn = value.isLetter() && &value == &target + 1 && target.mark == 0;
        return value.isLike(target) && (runsOn || (column.label >= Label::from && !own)) &&
               (column.index > lastPeg() || value.isNamed());
    }

    /// Leaves the columns that may be the disc.
    void dropRemarks() {
        const bool severalDiscs = std::ranges::count_if(open_, &Column::isDisc) > 1;
        std::erase_if(open_, [&](const Column& column) {
            const bool afterMove = sample_.journey && column.index > lastPeg();
            if (column.isDisc())
                return afterMove && severalDiscs;
            const bool discLetter =
                column.varies && all_[found_.from].first().isNumber() && column.first().isLetter();
            return column.first().isNamed() ? !discLetter && (sample_.words > 0 || sample_.journey)
                                            : afterMove && !column.alternates;
        });
        if (const auto disc = std::ranges::find_if(open_, &Column::isDisc); disc != open_.end())
            open_.erase(open_.begin(), disc);
        while (open_.size() > 1 && open_[1].isDisc() &&
               anySays({&open_[0].first(), &open_[1].first()}, Sense::order))
            open_.erase(open_.begin()); // "To free disc 2, move disc 1"
        if (open_.size() > 1 && open_.back().alternates && !open_.front().isDisc())
            open_.erase(open_.begin(), open_.end() - 1);
    }

    Result<void> takeDisc() {
        if (std::ranges::any_of(open_, [this](const Column& column) { return isAnotherPeg(column); }))
            return failure(Fault::listBadLine);
        dropRemarks();
        // "1 3", "2 2", "1 2", "3 3" are discs and their targets.
        const Column& from = all_[found_.from];
        if (open_.empty())
            return from.alternates && from.values[1]->number == from.first().number + 1 &&
                           from.timesAlike(all_[found_.to]) > rows_ / 7
                       ? failure(Fault::listOnePeg)
                       : Result<void>();
        const Column& disc = open_.front();
        const bool stuck =
            !disc.varies && !disc.isDisc() && (disc.first().isNamed() || (rows_ > 3 && !sample_.tuple));
        if (stuck || (open_.size() > 1 && (!disc.isDisc() || open_[1].index < lastPeg())))
            return failure(open_.size() > 1 && disc.isDisc() ? Fault::listBadLine : Fault::listColumns);
        found_.disc = disc.index;
        found_.guessed = !disc.isDisc() && disc.first().isNumber() && rows_ < 3 && sample_.journey;
        return {};
    }

    const Phrase& sample_;
    std::size_t rows_;
    std::vector<Column> all_;
    std::vector<Column> open_;
    Columns found_;
};

} // namespace

Result<Columns> Columns::of(std::span<Phrase* const> rows) {
    return ColumnSorter(rows).sort();
}

Row Columns::read(const Phrase& phrase) const {
    Row row{.from = phrase.value(from).text,
            .to = phrase.value(to).text,
            .size = phrase.size,
            .where = phrase.where};
    row.guessed = guessed;
    row.compact =
        phrase.tuple && phrase.tokens[0].text == "[" && phrase.values == 3 && !phrase.value(from).spaced;
    row.step = step ? std::optional(phrase.value(*step).number) : std::nullopt;
    row.lettered = disc && phrase.value(*disc).isLetter();
    if (disc && phrase.value(*disc).kind != Token::Kind::name)
        row.disc = row.lettered ? phrase.value(*disc).text[0] - 'a' + 1 : phrase.value(*disc).number;
    return row;
}

} // namespace hanoi::checker
