#include "checker/infer/columns.hpp"

#include <set>
#include <utility>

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
    bool wording = false;    // the 1 of "Move 1 disc", and of R's "[1]"

    [[nodiscard]] const Token& first() const { return *values.front(); }
};

void measure(Column& column) {
    const auto& values = column.values;
    std::size_t rises = 0;
    std::size_t falls = 0;
    std::size_t inTurn = 0;
    std::set<std::int64_t> numbers;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const bool asFirst = values[i]->text == column.first().text;
        column.varies = column.varies || !asFirst;
        inTurn += asFirst == (i % 2 == 0) ? 1U : 0U;
        if (!column.first().isNumber())
            continue;
        numbers.insert(values[i]->value());
        const auto change = i == 0 ? 0 : values[i]->value() - values[i - 1]->value();
        rises += change > 0 ? 1U : 0U;
        falls += change == -1 ? 1U : 0U;
    }
    const std::size_t changes = values.size() - 1;
    const bool climbs =
        3 * rises > 2 * changes && (2 * numbers.size() > values.size() || 6 * rises > 5 * changes);
    column.counts = (changes >= 2 && climbs) || (changes >= 3 && falls == changes);
    column.shuffled = numbers.size() == values.size() && rises < changes && falls < changes &&
                      std::cmp_equal(*numbers.rbegin() - *numbers.begin(), changes) &&
                      changes >= (column.label == Label::step ? 2U : 4U);
    column.alternates = changes >= 2 && 7 * inTurn >= 6 * values.size() && column.first().value() <= 1;
}

std::vector<Column> columnsOf(std::span<Phrase* const> rows) {
    std::vector<Column> columns(rows.front()->values);
    for (const Phrase* row : rows) {
        std::size_t index = 0;
        for (const Token& token : row->tokens) {
            if (!token.isValue())
                continue;
            Column& column = columns[index];
            column.index = index++;
            column.label = token.label;
            column.values.push_back(&token);
            const bool beforeNoun =
                &token != &row->tokens.back() && token.mark == 0 &&
                ((&token + 1)->says(Sense::disc, Sense::discs) || (&token + 1)->text == "个");
            column.wording =
                token.label == Label::none && token.text == "1" && (beforeNoun || token.enclosed);
        }
    }
    std::ranges::for_each(columns, measure);
    return columns;
}

/// As in "1 1 1", "1 1 3", "1 2 3": a tower, and then one disc's peg changes with each row.
bool arePositions(std::span<const Column> columns) {
    const std::size_t rows = columns.front().values.size();
    const auto changesAt = [&](std::size_t row) {
        return std::ranges::count_if(columns, [row](const Column& column) {
            return column.values[row]->text != column.values[row - 1]->text;
        });
    };
    const auto isTower = [&](std::size_t row) {
        return std::ranges::all_of(columns, [&](const Column& column) {
            return column.values[row]->text == columns[0].values[row]->text;
        });
    };
    for (std::size_t row = 1; row < rows; ++row)
        if (changesAt(row) != 1)
            return false;
    return rows >= 3 && (isTower(rows - 1) || (isTower(0) && columns.size() > 2 && rows > 3));
}

std::size_t timesAlike(const Column& one, const Column& other) {
    std::size_t times = 0;
    for (std::size_t row = 0; row < one.values.size(); ++row)
        times += one.values[row]->text == other.values[row]->text ? 1U : 0U;
    return times;
}

/// Takes the step, the pegs and the disc from the columns in turn. What is left must be harmless.
class ColumnSorter {
public:
    explicit ColumnSorter(std::span<Phrase* const> rows)
        : sample_(*rows.front()), rows_(rows.size()), open_(columnsOf(rows)) {}

    Result<Columns> sort() {
        if (std::ranges::any_of(open_, &Column::shuffled))
            return failure(Fault::listOutOfOrder);
        if (sample_.journey) {
            const auto valuesBefore = [this](std::size_t at) {
                return countOf(Tokens(sample_.tokens).first(at), &Token::isValue);
            };
            takePegs(valuesBefore(sample_.journey->from), valuesBefore(sample_.journey->to));
        }
        takeStep();
        std::erase_if(open_, [](const Column& column) {
            return column.label == Label::other || (column.wording && !column.varies);
        });
        if (!sample_.journey)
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
        for (const std::size_t index : {from, to}) {
            const auto column = std::ranges::find(open_, index, &Column::index);
            pegs_.push_back(std::move(*column));
            open_.erase(column);
        }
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
        if (open_.size() > 1 && arePositions(open_))
            return failure(Fault::listPositionsOnly);
        std::vector<const Column*> named;
        std::vector<const Column*> numbers;
        for (const Column& column : open_)
            if (column.label != Label::disc)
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
        const bool first = three[0]->alternates || rows_ < 5 || timesAlike(*three[1], *three[2]) == 0;
        if (!first && three[2]->alternates && !three[1]->alternates && (sample_.words == 0 || sample_.tuple))
            return failure(Fault::listColumns, "from,to,disc");
        const auto disc = std::ranges::find_if(three, &Column::alternates);
        three.erase(first || disc == three.end() ? three.begin() : disc);
        return {};
    }

    static bool isDisc(const Column& column) { return column.label == Label::disc; }
    [[nodiscard]] std::size_t lastPeg() const { return std::max(found_.from, found_.to); }

    [[nodiscard]] bool isAnotherPeg(const Column& column) const {
        const bool own = timesAlike(column, pegs_[0]) + timesAlike(column, pegs_[1]) >= rows_;
        const bool runsOn = column.first().isLetter() && &column.first() == &pegs_[1].first() + 1 &&
                            pegs_[1].first().mark == 0;
        return column.first().isLike(pegs_[0].first()) && (runsOn || (column.label >= Label::from && !own)) &&
               (column.index > lastPeg() || column.first().isNamed());
    }

    /// Leaves the columns that may be the disc.
    void dropRemarks() {
        const bool severalDiscs = std::ranges::count_if(open_, isDisc) > 1;
        std::erase_if(open_, [&](const Column& column) {
            const bool afterMove = sample_.journey && column.index > lastPeg();
            if (isDisc(column))
                return afterMove && severalDiscs;
            const bool discLetter = column.varies && pegs_[0].first().isNumber() && column.first().isLetter();
            return column.first().isNamed() ? !discLetter && (sample_.words > 0 || sample_.journey)
                                            : afterMove && !column.alternates;
        });
        if (const auto disc = std::ranges::find_if(open_, isDisc); disc != open_.end())
            open_.erase(open_.begin(), disc);
        const auto isOrder = [](const Token& word) { return word.says(Sense::order); };
        while (open_.size() > 1 && isDisc(open_[1]) &&
               std::any_of(&open_[0].first(), &open_[1].first(), isOrder))
            open_.erase(open_.begin()); // "To free disc 2, move disc 1"
        if (open_.size() > 1 && open_.back().alternates && !isDisc(open_.front()))
            open_.erase(open_.begin(), open_.end() - 1);
    }

    Result<void> takeDisc() {
        if (std::ranges::any_of(open_, [this](const Column& column) { return isAnotherPeg(column); }))
            return failure(Fault::listBadLine);
        dropRemarks();
        if (open_.empty())
            return onlyDiscAndTarget() ? failure(Fault::listOnePeg) : Result<void>();
        const Column& disc = open_.front();
        const bool stuck =
            !disc.varies && !isDisc(disc) && (disc.first().isNamed() || (rows_ > 3 && !sample_.tuple));
        if (stuck || (open_.size() > 1 && (!isDisc(disc) || open_[1].index < lastPeg())))
            return failure(open_.size() > 1 && isDisc(disc) ? Fault::listBadLine : Fault::listColumns);
        found_.disc = disc.index;
        found_.guessed = !isDisc(disc) && rows_ < 3 && sample_.journey;
        return {};
    }

    /// As in "1 3", "2 2", "1 2", "3 3".
    [[nodiscard]] bool onlyDiscAndTarget() const {
        return pegs_[0].alternates && rows_ >= 3 && timesAlike(pegs_[0], pegs_[1]) > rows_ / 7 &&
               pegs_[0].values[1]->value() == pegs_[0].first().value() + 1;
    }

    const Phrase& sample_;
    std::size_t rows_;
    std::vector<Column> open_;
    std::vector<Column> pegs_;
    Columns found_;
};

} // namespace

Result<Columns> findColumns(std::span<Phrase* const> rows) {
    return ColumnSorter(rows).sort();
}

Row rowOf(const Phrase& phrase, const Columns& columns) {
    Row row{.size = phrase.size, .guessed = columns.guessed, .where = phrase.where};
    std::size_t index = 0;
    for (const Token& token : phrase.tokens) {
        if (!token.isValue())
            continue;
        if (index == columns.from) {
            row.from = token.text;
            row.compact =
                phrase.tuple && phrase.tokens.front().text == "[" && phrase.values == 3 && !token.spaced;
        } else if (index == columns.to) {
            row.to = token.text;
        } else if (index == columns.step) {
            row.step = token.value();
        } else if (index == columns.disc && token.kind != Token::Kind::name) {
            row.lettered = token.isLetter();
            row.disc = row.lettered ? token.text.front() - 'a' + 1 : token.value();
        }
        ++index;
    }
    return row;
}

} // namespace hanoi::checker
