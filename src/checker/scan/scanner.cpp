#include "checker/scan/scanner.hpp"

#include <utility>

#include "checker/scan/boards.hpp"
#include "core/text.hpp"

namespace hanoi::checker {

namespace {

using PhraseKind = Phrase::Kind;

constexpr std::size_t mostValues = 8; // in one move

bool isHeading(std::string_view line) {
    const bool bold = line.size() > 4 && line.starts_with("**") && line.find("**", 2) + 3 >= line.size();
    return bold || line.starts_with("# ") || line.starts_with("##") || line.starts_with("//") ||
           line.ends_with(':');
}

bool isCode(std::string_view line, Tokens text) {
    const bool keyword = text.front().says(Sense::code) &&
                         (!text.front().capital || text.front().mark == '.') &&
                         (line.find_first_of("(;<=") != std::string_view::npos || text.size() <= 2);
    const auto has = [line](std::string_view sign) { return line.find(sign) != std::string_view::npos; };
    return keyword || has(" :- ") || has(") ++ ") || has(" ++ [") || (has(" :: ") && has("-> [")) ||
           line.ends_with(") {") || line.ends_with("){") || line.starts_with("/*");
}

/// Where a comment or a picture of the board follows what may be a move.
std::size_t lengthBeforeRemark(Tokens text) {
    constexpr std::size_t longestLine = 200;
    std::size_t values = 0;
    std::size_t named = 0;
    bool arrived = false;
    for (std::size_t i = 1; i < text.size() && text.size() < longestLine && values < mostValues; ++i) {
        const Token& last = text[i - 1];
        values += last.isValue() ? 1U : 0U;
        named += last.isNamed() ? 1U : 0U;
        arrived = arrived || last.label == Label::to || (last.isArrow() && last.mark == '?');
        if ((values < 2 && !arrived) || (!last.isValue() && !last.isClose() && last.mark == 0))
            continue;
        const Tokens rest = text.subspan(i);
        const bool comment =
            last.mark == '#' && last.spaced && !last.isWord() && (arrived || rest[0].isWord());
        const bool cells = last.mark == '|' && (arrived || named == 2) && rest.size() > 1 &&
                           !rest[0].isNamed() && !rest[0].says(Sense::disc, wayWords) && !firstJourney(rest);
        const bool board =
            (arrived || !rest[0].isNumber()) && !rest[0].isClose() && pilesIn(rest).size() > 2 &&
            (arrived || named >= 2 || rest[0].isOpen() || last.spaced) &&
            (rest[0].isOpen() || !rest[0].isValue() || rest[0].hasMark(":=") || rest[1].isOpen());
        if (comment || cells || board)
            return i;
    }
    return text.size();
}

std::size_t gluedPairs(Tokens text) {
    std::size_t pairs = 0;
    for (std::size_t i = 1; i < text.size(); ++i)
        pairs += text[i].isLetter() && text[i - 1].isLetter() && text[i - 1].end == text[i].begin ? 1U : 0U;
    return pairs;
}

bool holdsSeveralMoves(Tokens text) {
    return countOf(text, &Token::isValue) > mostValues || countJourneys(text) > 1 || gluedPairs(text) > 1;
}

/// After its first, even if the line ends before that move does.
bool beginsAnotherMove(Tokens text) {
    const auto journey = firstJourney(text);
    const Tokens rest = text.subspan(journey ? journey->end() : text.size());
    if (rest.empty() || firstJourney(rest))
        return !rest.empty();
    return text[journey->end() - 1].mark == ',' ? anySays(rest, Sense::order, Sense::from) ||
                                                      (rest.back().says(Sense::disc) && rest.back().mark == 0)
                                                : anySays(rest, Sense::order) && anySays(rest, Sense::from);
}

/// The innermost brackets that hold two values or more, and one move at most.
std::vector<Tokens> tuplesIn(Tokens text) {
    std::vector<Tokens> tuples;
    const Token* open = nullptr;
    for (const Token& token : text) {
        if (token.isClose() && open != nullptr) {
            const Tokens group(open, &token + 1);
            if (countOf(group, &Token::isValue) >= 2 && !holdsSeveralMoves(group))
                tuples.push_back(group);
        }
        if (token.isBracket())
            open = token.isOpen() ? &token : nullptr;
    }
    return tuples;
}

/// Whether the brackets only add to a move that stands outside them.
bool areAsides(std::span<const Tokens> tuples, Tokens outside) {
    const auto sameSize = [&](Tokens tuple) { return tuple.size() == tuples.front().size(); };
    if (const std::size_t journeys = countJourneys(outside); journeys > 0)
        return journeys > 1 || tuples.size() < 3 || !std::ranges::all_of(tuples, sameSize);
    const bool noMove = countOf(tuples.front(), [](const Token& token) {
                            return token.isWord() || (token.isNumber() && token.hasMark(":/-"));
                        }) > 0;
    return tuples.size() == 1 && !firstJourney(tuples.front()) &&
           ((noMove && countOf(outside, &Token::isValue) >= 2) ||
            (countOf(outside, &Token::isLetter) == 2 && countOf(outside, &Token::isWord) == 0));
}

/// The length of what recurs from the start of the text, such as "1 A C" or "AC"; else 0.
std::size_t periodOf(Tokens text, std::size_t& end) {
    constexpr std::size_t longestMove = 16;
    for (std::size_t period = 1; period <= longestMove && 2 * period <= text.size(); ++period) {
        const auto recurs = [&](std::size_t i) {
            const Token& earlier = text[i - period];
            return text[i].isLike(earlier) && (i + 1 == text.size() || (text[i].mark == earlier.mark &&
                                                                        text[i].spaced == earlier.spaced));
        };
        for (end = period; end < text.size() && recurs(end);)
            ++end;
        const bool whole = end == text.size();
        if (period == 1 && whole)
            return text.size() >= 6 && text.size() % 2 == 0 && text.front().isNamed() ? 2 : 0;
        end -= end % period;
        const bool uniform = std::ranges::all_of(text.first(period), [&](const Token& token) {
            return token.isLike(text[0]) && token.mark == text[0].mark && token.spaced == text[0].spaced;
        });
        if (!uniform && countOf(text.first(period), &Token::isValue) >= 2 &&
            (end == text.size() || end >= 3 * period))
            return period;
    }
    return 0;
}

/// Whether the text ends a sentence, or is a prompt or a title before one.
bool endsSentence(Tokens text, Tokens rest) {
    const Token& last = text.back();
    if (last.hasMark(".!?"))
        return (last.spaced || last.mark != '.') && last.label != Label::step && !last.says(Sense::filler) &&
               (text.size() > 2 || !last.isNumber() || (text.size() == 2 && text[0].isValue()));
    if (last.mark == ';')
        return countOf(text, &Token::isWord) > 0 &&
               (firstJourney(text) || countOf(text, &Token::isValue) > 2);
    if (!last.hasMark(":=") || rest.empty() || last.isValue())
        return last.mark == ':' && text.size() > 4 && countOf(text, &Token::isValue) == 1 &&
               last.label == Label::none;
    const bool labelsValue = last.says(wayWords, Sense::disc, Sense::peg, Sense::filler, sizeWords) ||
                             (text.size() == 1 && last.text == "hanoi") ||
                             (last.says(Sense::step) && rest.front().mark != 0 && !last.text.ends_with('s'));
    const std::size_t words = countOf(text, &Token::isWord) + (last.text == "moves" ? 1 : 0);
    return (!labelsValue || (text.size() > 2 && rest.front().says(Sense::order))) && rest.size() > 1 &&
           (countOf(text, &Token::isValue) == 0 || words > 3 || last.says(Sense::discs));
}

/// The punctuation after a bracket that is left out stays.
void passMarkOn(const Token& bracket, std::vector<Token>& kept) {
    if (!kept.empty() && bracket.mark != 0) {
        kept.back().mark = bracket.mark;
        kept.back().spaced = bracket.spaced;
    }
}

/// Prose, or a list in brackets, may be wrapped at a margin. Among lines of one phrase that has to be plain.
bool endsMidMove(const Phrase& phrase, bool runningText) {
    const Token& last = phrase.tokens.back();
    if (phrase.broken)
        return runningText && last.mark == ',';
    if (runningText && !phrase.journey)
        return !last.hasMark(".!?:;") &&
               (phrase.says(Sense::from, Sense::disc, Sense::order) || last.text == "i");
    return last.mark == 0 && phrase.words > 4 &&
           (last.says(wayWords, Sense::at) ||
            (last.says(Sense::peg) && phrase.says(Sense::from) && !phrase.journey));
}

/// Unless it begins as a sentence does, or as the move that is cut short does.
bool continues(Tokens next, const Token& start) {
    return !next.empty() && !next[0].isOpen() && !next[0].hasMark(":=") &&
           (next[0].isValue() || !next[0].capital) &&
           (start.capital != next[0].capital || !next[0].isLike(start));
}

} // namespace

void Scanner::scan(Line line) {
    constexpr std::size_t mostCarried = 1024;
    if (carries() && !line_.goesOn &&
        !continues(tokenize(line.text, lexicon_), tokenAt(tokenize(carried_, lexicon_), 0)))
        cutLine({line_.number, std::exchange(carried_, {})});
    const std::size_t before = phrases_.size();
    line.text.insert(0, std::exchange(carried_, {}));
    cutLine(std::move(line));
    const bool several = phrases_.size() > before + 1 && phrases_[phrases_.size() - 2].values > 0;
    const bool runningText = std::exchange(hadSeveral_, several) || several;
    if (phrases_.size() == before || phrases_.back().kind != PhraseKind::text || phrases_.back().inTable)
        return;
    const Phrase& last = phrases_.back();
    const bool wraps = common_.plain && endsMidMove(last, runningText);
    if ((line_.goesOn ? !last.tokens.back().isClose() : wraps) &&
        line_.text.size() - last.tokens.front().begin <= mostCarried) {
        carried_ = line_.text.substr(last.tokens.front().begin) + (line_.goesOn ? "" : " ");
        phrases_.pop_back();
    }
}

void Scanner::cutLine(Line line) {
    line_ = std::move(line);
    auto tokens = tokenize(line_.text, lexicon_);
    findValues(tokens, lexicon_);
    labelValues(tokens);
    common_ = {.indent = tokenAt(tokens, 0).begin, .heading = isHeading(text::trim(line_.text))};
    if (!line_.goesOn && takeWholeLine(tokens))
        return;
    const std::size_t length = line_.goesOn ? tokens.size() : lengthBeforeRemark(tokens);
    common_.plain = length == tokens.size();
    cutAtTuples(Tokens(tokens).first(length));
}

bool Scanner::takeWholeLine(std::vector<Token>& tokens) {
    const std::string_view line = text::trim(line_.text);
    if (tokens.empty() || line.ends_with("~~")) {
        add(PhraseKind::blank, {}).plain = line.find_first_not_of(", \t") == std::string_view::npos;
    } else if (auto header = Header::of(line_.text, tokens)) {
        header_ = std::move(header);
        add(PhraseKind::header, tokens);
    } else if (header_ && header_->apply(line_.text, tokens)) {
        add(tokens.empty() ? PhraseKind::board : PhraseKind::text, tokens).inTable = true;
    } else if (isCode(line, tokens)) {
        add(PhraseKind::code, {}).plain = false;
    } else if (auto piles = pilesIn(tokens); !piles.empty()) {
        common_.plain = false;
        add(PhraseKind::board, tokens).piles = std::move(piles);
    } else {
        if (countOf(tokens, &Token::isWord) > 0 && !common_.heading &&
            line.find('|') == std::string_view::npos && phrases_.size() > 1 && !phrases_.back().inTable &&
            phrases_.back().kind != PhraseKind::header)
            header_.reset();
        return false;
    }
    return true;
}

void Scanner::cutAtTuples(Tokens text) {
    const auto tuples = tuplesIn(text);
    std::vector<Token> outside;
    const Token* from = text.data();
    for (const Tokens tuple : tuples) {
        outside.insert(outside.end(), std::exchange(from, &tuple.back() + 1), tuple.data());
        passMarkOn(tuple.back(), outside);
    }
    outside.insert(outside.end(), std::exchange(from, text.data()), text.data() + text.size());
    if (tuples.empty() || areAsides(tuples, outside)) {
        common_.plain = common_.plain && tuples.empty();
        cutAtListBrackets(outside, false);
        return;
    }
    for (const Tokens tuple : tuples) {
        const Tokens before(from, tuple.data());
        // Its number, as in "Step 3: [1, 0, 2]", or the name of a call.
        const Tokens label(std::ranges::find_if(before.rbegin(), before.rend(), &Token::isBracket).base(),
                           before.end());
        std::size_t own = !label.empty() && label.size() <= 3 && label.back().isValue() ? label.size() : 0;
        if (!label.empty() && label.back().isWord() && label.back().end == tuple.front().begin)
            own = 1;
        cutAtListBrackets(before.first(before.size() - own), true);
        from = tuple.data() + tuple.size();
        Phrase& phrase = add(PhraseKind::text, Tokens(tuple.data() - own, from), true);
        phrase.heading = phrase.heading || (phrase.words > 3 && tuple.front().text == "(");
        if (phrase.call && tuples.size() <= 2)
            return;
    }
    const std::size_t first = phrases_.size();
    cutAtListBrackets(Tokens(from, text.data() + text.size()), true);
    for (Phrase* last = &phrases_.back();
         last >= phrases_.data() + first && last->kind != PhraseKind::closing; --last)
        if (last->kind == PhraseKind::text && last->words > 0 && !last->broken)
            last->kind = PhraseKind::remark;
}

/// A bracket that is closed within the text, and holds no list, is only punctuation.
void Scanner::cutAtListBrackets(Tokens text, bool amongTuples) {
    std::vector<Token> run;
    std::vector<bool> isPunctuation(text.size());
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i].isOpen())
            open.push_back(i);
        if (!text[i].isClose() || open.empty())
            continue;
        const Tokens inside = text.subspan(open.back(), i - open.back());
        isPunctuation[open.back()] = isPunctuation[i] =
            inside.size() < 8 * mostValues && !holdsSeveralMoves(inside);
        open.pop_back();
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Tokens rest = text.subspan(i);
        if (!text[i].isBracket()) {
            run.push_back(text[i]);
        } else if (isPunctuation[i]) {
            passMarkOn(text[i], run);
        } else {
            cutSentences(std::exchange(run, {}), amongTuples);
            if (text[i].isOpen() && rest.size() > 1 && rest.size() <= 2 * mostValues &&
                countOf(rest, &Token::isBracket) == 1 && !firstJourney(rest) && gluedPairs(rest) == 0 &&
                rest[1].kind != Token::Kind::ellipsis) {
                add(PhraseKind::text, rest, true).broken = true;
                return;
            }
            add(text[i].isOpen() ? PhraseKind::opening : PhraseKind::closing, rest.first(1));
        }
    }
    cutSentences(run, amongTuples);
}

void Scanner::cutSentences(Tokens text, bool amongTuples) {
    std::size_t begin = 0;
    const auto endAt = [&](std::size_t end) {
        const Tokens sentence = text.subspan(begin, end - begin);
        begin = end;
        if (sentence.empty())
            return;
        if (amongTuples)
            add(PhraseKind::text, sentence).broken = countOf(sentence, &Token::isWord) == 0;
        else
            cutMoves(sentence);
        const bool title = sentence.back().hasMark(":=") &&
                           countOf(text.subspan(end), &Token::isValue) <= 3 &&
                           phrases_.back().says(Sense::task, Sense::example, Sense::outcome, Sense::figure);
        common_.titled = title || (sentence.size() == 1 && sentence[0].text == "goal");
    };
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i].kind == Token::Kind::ellipsis) {
            const bool omits =
                i == begin || text[i - 1].mark == ',' || holdsSeveralMoves(text.subspan(begin, i - begin));
            endAt(i);
            if (omits)
                add(PhraseKind::omission, text.subspan(i, 1));
            begin = i + 1;
        } else if (text[i].hasMark(".!?;:=") && i - begin < 200 &&
                   endsSentence(text.subspan(begin, i + 1 - begin), text.subspan(i + 1))) {
            endAt(i + 1);
        }
    }
    endAt(text.size());
}

void Scanner::cutMoves(Tokens sentence) {
    if (beginsAnotherMove(sentence)) {
        while (const auto journey = firstJourney(sentence)) {
            // Words without values stay with the move, up to a comma.
            const Tokens after = sentence.subspan(journey->end() - 1);
            const auto stop = std::ranges::find_if(after, [&](const Token& token) {
                return token.mark != 0 || (token.isValue() && &token != after.data());
            });
            std::size_t end = journey->end();
            if (stop == after.end() ? !line_.goesOn && !anySays(after, Sense::order) : !stop->isValue())
                end = std::min(sentence.size(), end + static_cast<std::size_t>(stop - after.begin()));
            add(PhraseKind::text, sentence.first(end));
            sentence = sentence.subspan(end);
        }
    } else if (std::size_t end = 0; const std::size_t period = periodOf(sentence, end)) {
        for (std::size_t at = 0; at < end; at += period)
            add(PhraseKind::text, sentence.subspan(at, period));
        sentence = sentence.subspan(end);
    }
    if (!sentence.empty())
        add(PhraseKind::text, sentence);
}

Phrase& Scanner::add(Phrase::Kind kind, Tokens text, bool tuple) {
    constexpr std::size_t quotedBytes = 160;
    Phrase& phrase = phrases_.emplace_back(common_);
    phrase.kind = kind;
    phrase.tuple = tuple;
    phrase.tokens.assign(text.begin(), text.end());
    const bool whole = line_.text.size() <= quotedBytes || text.empty();
    const std::size_t begin = whole ? 0 : text.front().begin;
    phrase.where = {
        line_.number,
        line_.text.substr(begin, whole ? quotedBytes : std::min(text.back().end - begin, 4 * quotedBytes))};
    phrase.describe();
    if (phrase.values == 0 && phrase.where.text.find("+=") != std::string::npos)
        phrase.senses.add(Sense::goingOn);
    return phrase;
}

} // namespace hanoi::checker
