#include "checker/scan/tables.hpp"

#include <utility>

namespace hanoi::checker {

namespace {

/// The column of each token, and last the number of columns.
std::vector<std::size_t> cellsOf(std::string_view line, Tokens text, char separator) {
    std::vector<std::size_t> cells;
    std::size_t cell = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        while (cells.size() < text.size() && text[cells.size()].begin <= at)
            cells.push_back(cell);
        const char sign = line[at];
        quoted = quoted != (sign == '"');
        depth += static_cast<int>(sign == '[' || sign == '(') - static_cast<int>(sign == ']' || sign == ')');
        const bool repeated = sign == ' ' && (at == 0 || line[at - 1] == ' ');
        cell += sign == separator && !quoted && depth <= 0 && !repeated ? 1U : 0U;
    }
    cells.resize(text.size(), cell);
    cells.push_back(cell + 1);
    return cells;
}

Label columnNamed(const Token& word) {
    if (word.senses.has(Sense::from, Sense::source))
        return Label::from;
    if (word.senses.has(Sense::to, Sense::target))
        return Label::to;
    if (word.senses.has(Sense::disc))
        return Label::disc;
    return word.senses.has(Sense::step, Sense::order) ? Label::step : Label::none;
}

/// As in "From, A, A, C".
Label rowNamed(const Phrase& phrase) {
    const bool listed = phrase.kind == Phrase::Kind::text && phrase.values >= 2 && phrase.words <= 2 &&
                        phrase.words > 0 && phrase.words + phrase.values == phrase.tokens.size() &&
                        phrase.tokens[phrase.words - 1].isWord() && phrase.tokens[0].isWord();
    return listed ? columnNamed(phrase.tokens[0]) : Label::none;
}

} // namespace

std::optional<Header> Header::of(std::string_view line, Tokens text) {
    constexpr std::size_t longest = 40;
    const auto names = [&](Label label) {
        return countOf(text, [&](const Token& word) { return columnNamed(word) == label; }) > 0;
    };
    if (text.size() > longest || !text.front().isWord() || !names(Label::from) || !names(Label::to) ||
        firstJourney(text) || countOf(text, &Token::isArrow) > 0)
        return std::nullopt;
    Header header;
    if (const auto first = line.find_first_of("|\t;,"); first != std::string_view::npos)
        header.separator_ = line[first];
    const auto cells = cellsOf(line, text, header.separator_);
    header.labels_.resize(cells.back());
    std::size_t others = 0;
    std::size_t pegColumns = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        Label& label = header.labels_[cells[i]];
        const bool beginsCell = i == 0 || cells[i] != cells[i - 1];
        const bool pegValue = text[i].isNumber() || text[i].isLetter();
        if (text[i].isNumber() && header.separator_ == ' ' && text[i - 1].spaced)
            return std::nullopt;
        if (pegValue && (beginsCell ? text[i].isNumber() : label >= Label::from))
            return std::nullopt;
        pegColumns += text[i].isNamed() && columnNamed(text[i]) == Label::none && beginsCell ? 1U : 0U;
        label = std::max(label, columnNamed(text[i]));
        others += text[i].isWord() && columnNamed(text[i]) == Label::none ? 1U : 0U;
    }
    const bool sentence = (header.separator_ == ' ' && pegColumns > 0 && pegColumns < limits::fewestPegs) ||
                          others > (header.separator_ == ' ' ? 2 : cells.back());
    const bool fits = std::ranges::count(header.labels_, Label::from) == 1 &&
                      std::ranges::count(header.labels_, Label::to) == 1 && !sentence;
    return fits ? std::optional(header) : std::nullopt;
}

bool Header::apply(std::string_view line, std::vector<Token>& row) const {
    auto cells = cellsOf(line, row, separator_);
    const bool wordless = countOf(row, &Token::isWord) == 0;
    const auto lastPeg =
        std::max(std::ranges::find(labels_, Label::from), std::ranges::find(labels_, Label::to));
    const bool inCells = separator_ == ' '
                             ? wordless && std::cmp_greater(cells.back(), lastPeg - labels_.begin())
                             : cells.back() == labels_.size() ||
                                   (wordless && std::cmp_greater(cells.back(), lastPeg - labels_.begin()));
    if (!inCells) { // the values may still be in the header's order
        if (!wordless || countOf(row, &Token::isValue) != labels_.size())
            return false;
        std::erase_if(row, [](const Token& token) { return !token.isValue(); });
        for (std::size_t i = 0; i < row.size(); ++i)
            cells[i] = i;
    }
    std::vector<Token> kept;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const Label label = cells[i] < labels_.size() ? labels_[cells[i]] : Label::none;
        if (label == Label::none || row[i].isBracket() || (label == Label::step && !row[i].isNumber()))
            continue;
        row[i].label = label;
        row[i].mark = 0;
        kept.push_back(row[i]);
    }
    if (countOf(row, &Token::isValue) == 0)
        return false;
    const bool showsStart = !row.front().isValue() || row.front().text == "0";
    if (showsStart && countOf(kept, [](const Token& cell) { return cell.label >= Label::from; }) == 0)
        kept.clear();
    else if (kept.empty())
        return false;
    row = std::move(kept);
    return true;
}

void transposeTables(std::vector<Phrase>& phrases) {
    for (std::size_t first = 0, end = 1; first < phrases.size(); first = std::max(end, first + 1)) {
        std::vector<Label> labels;
        std::vector<const Phrase*> rows;
        for (end = first; end < phrases.size(); ++end) {
            const Label label = rowNamed(phrases[end]);
            if (!rows.empty() && phrases[end].kind == Phrase::Kind::blank)
                continue;
            if (label == Label::none || std::ranges::count(labels, label) > 0 ||
                phrases[end].values != phrases[first].values)
                break;
            labels.push_back(label);
            rows.push_back(&phrases[end]);
        }
        if (std::ranges::count(labels, Label::from) + std::ranges::count(labels, Label::to) < 2)
            continue;
        std::vector<Phrase> moves(phrases[first].values,
                                  {.where = {phrases[first].where.line}, .inTable = true});
        for (std::size_t column = 0; column < moves.size(); ++column) {
            Phrase& move = moves[column];
            for (std::size_t i = 0; i < rows.size(); ++i) {
                Token& value = move.tokens.emplace_back(rows[i]->tokens[rows[i]->words + column]);
                value.label = labels[i];
                value.mark = 0;
                move.where.text += (i > 0 ? ", " : "") + rows[i]->tokens[0].text + ' ' + value.text;
            }
            move.describe();
        }
        const auto at = phrases.erase(phrases.begin() + static_cast<std::ptrdiff_t>(first),
                                      phrases.begin() + static_cast<std::ptrdiff_t>(end));
        phrases.insert(at, moves.begin(), moves.end());
        end = first + moves.size();
    }
}

} // namespace hanoi::checker
