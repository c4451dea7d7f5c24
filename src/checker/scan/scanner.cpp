#include "checker/scan/scanner.hpp"

#include <utility>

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
           line.ends_with(") {") || line.ends_with("){");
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
        arrived = arrived || last.label == Label::to;
        if ((values < 2 && !arrived) || (!last.isValue() && !last.isClose() && last.mark == 0))
            continue;
        const Tokens rest = text.subspan(i);
        const bool comment =
            last.mark == '#' && last.spaced && !last.isWord() && (arrived || rest[0].isWord());
        const bool cells = last.mark == '|' && (arrived || named == 2) && rest.size() > 1 &&
                           !rest[0].isNamed() && !rest[0].says(Sense::disc, Sense::from, Sense::to) &&
                           !firstJourney(rest);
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
    const bool labelsValue = last.says(Sense::from, Sense::to, Sense::disc, Sense::peg, Sense::filler,
                                       Sense::small, Sense::medium, Sense::large) ||
                             (last.says(Sense::step) && rest.front().mark != 0 && !last.text.ends_with('s'));
    return (!labelsValue || (text.size() > 2 && rest.front().says(Sense::order))) && rest.size() > 1 &&
           (countOf(text, &Token::isValue) == 0 || countOf(text, &Token::isWord) > 3 ||
            last.says(Sense::discs));
}

/// For prose that is wrapped at a margin.
bool endsMidMove(const Phrase& phrase) {
    const Token& last = phrase.tokens.back();
    return last.mark == 0 && phrase.words > 0 &&
           (phrase.journey ? last.says(Sense::from, Sense::to)
                           : phrase.senses.has(Sense::from, Sense::disc, Sense::order));
}

bool continuesSentence(std::string_view line) {
    return line.size() > 1 && text::isLetter(line[0]) &&
           (text::toLower(line[0]) == line[0] || !text::isLetter(line[1]));
}

} // namespace

Scanner::Scanner(const CheckOptions& options, std::vector<Phrase>& phrases) : phrases_(phrases) {
    const auto isLetter = [](const std::string& name) { return name.size() == 1 && text::isLetter(name[0]); };
    const std::size_t pegs =
        options.outline.pegs.value_or(std::max<std::size_t>(options.outline.pegsNeeded, 5));
    const PegNames names =
        options.pegNames.empty() ? pegLetters(std::max<std::size_t>(pegs, 4)) : options.pegNames;
    for (const std::string& name : names) {
        if (isLetter(name))
            lexicon_.pairLetters += fold(name);
        else if (name.find_first_not_of("-0123456789") != std::string::npos)
            lexicon_.names.push_back(fold(name));
    }
    if (options.pegNames.empty())
        lexicon_.pairLetters += "xyz";
}

void Scanner::scan(Line line) {
    constexpr std::size_t mostCarried = 1024;
    if (std::exchange(wrapped_, false) && !continuesSentence(line.text))
        scan({line_.number, std::exchange(carried_, {})});
    wrapped_ = false;
    line_ = std::move(line);
    line_.text.insert(0, std::exchange(carried_, {}));
    auto tokens = tokenize(line_.text, lexicon_);
    findValues(tokens, lexicon_);
    labelValues(tokens);
    common_ = {.indent = tokens.empty() ? 0 : tokens.front().begin,
               .heading = isHeading(text::trim(line_.text))};
    if (!line_.goesOn && takeWholeLine(tokens))
        return;
    const std::size_t before = phrases_.size();
    const std::size_t length = line_.goesOn ? tokens.size() : lengthBeforeRemark(tokens);
    common_.plain = length == tokens.size();
    cutAtBrackets(Tokens(tokens).first(length));
    if (phrases_.size() == before || tokens.back().isClose() || phrases_.back().kind != PhraseKind::text)
        return;
    const Phrase& last = phrases_.back();
    const bool wraps =
        !line_.goesOn && phrases_.size() > before + 1 && line_.text.size() >= 60 && endsMidMove(last);
    if ((line_.goesOn || wraps) && line_.text.size() - last.tokens.front().begin <= mostCarried) {
        carried_ = line_.text.substr(last.tokens.front().begin) + (wraps ? " " : "");
        wrapped_ = wraps;
        phrases_.pop_back();
    }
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

void Scanner::cutAtBrackets(Tokens text) {
    const auto tuples = tuplesIn(text);
    if (tuples.empty()) {
        cutAtListBrackets(text, false);
        return;
    }
    std::vector<Token> outside;
    const Token* from = text.data();
    for (const Tokens tuple : tuples) {
        outside.insert(outside.end(), from, tuple.data());
        if (!outside.empty() && tuple.back().mark != 0)
            outside.back().mark = tuple.back().mark;
        from = tuple.data() + tuple.size();
    }
    outside.insert(outside.end(), from, text.data() + text.size());
    if (areAsides(tuples, outside)) {
        common_.plain = false;
        cutAtListBrackets(outside, false);
    } else {
        cutAroundTuples(text, tuples);
    }
}

void Scanner::cutAroundTuples(Tokens text, std::span<const Tokens> tuples) {
    const Token* from = text.data();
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
    for (Phrase& phrase : std::span(phrases_).subspan(first))
        if (phrase.kind == PhraseKind::text && phrase.words > 0 && !phrase.broken)
            phrase.kind = PhraseKind::remark;
}

/// A bracket that is closed within the text, and holds no list, is only punctuation.
void Scanner::cutAtListBrackets(Tokens text, bool amongTuples) {
    std::vector<Token> run;
    const auto endRun = [&] { cutSentences(std::exchange(run, {}), amongTuples); };
    if (countOf(text, &Token::isBracket) == 0) {
        cutSentences(text, amongTuples);
        return;
    }
    std::vector<std::size_t> ends(text.size()); // of the bracket that opens at a place
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i].isOpen())
            open.push_back(i);
        if (!text[i].isClose() || open.empty())
            continue;
        if (i - open.back() < 8 * mostValues &&
            !holdsSeveralMoves(text.subspan(open.back(), i - open.back())))
            ends[open.back()] = ends[i] = i;
        open.pop_back();
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Tokens rest = text.subspan(i);
        if (!text[i].isBracket()) {
            run.push_back(text[i]);
        } else if (ends[i] > 0) {
            if (!run.empty() && text[i].mark != 0) {
                run.back().mark = text[i].mark;
                run.back().spaced = text[i].spaced;
            }
        } else if (endRun(); text[i].isOpen() && rest.size() > 1 && rest.size() <= 2 * mostValues &&
                             countOf(rest, &Token::isBracket) == 1 && !firstJourney(rest) &&
                             gluedPairs(rest) == 0 && rest[1].kind != Token::Kind::ellipsis) {
            add(PhraseKind::text, rest, true).broken = true;
            return;
        } else {
            add(text[i].isOpen() ? PhraseKind::opening : PhraseKind::closing, rest.first(1));
        }
    }
    endRun();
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
        common_.titled =
            sentence.back().hasMark(":=") &&
            phrases_.back().senses.has(Sense::task, Sense::example, Sense::outcome, Sense::figure) &&
            countOf(text.subspan(end), &Token::isValue) <= 3;
        common_.titled = common_.titled || (sentence.size() == 1 && sentence[0].text == "goal");
    };
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i].kind == Token::Kind::ellipsis) {
            const bool omits = i == begin || text[i - 1].mark == ',' ||
                               countJourneys(text.subspan(begin, i - begin)) > 1 ||
                               gluedPairs(text.subspan(begin, i - begin)) > 1;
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
    if (countJourneys(sentence) > 1) {
        while (const auto journey = firstJourney(sentence)) {
            // Words without values stay with the move, up to a comma.
            const Tokens after = sentence.subspan(journey->end() - 1);
            const auto stop = std::ranges::find_if(after, [&](const Token& token) {
                return token.mark != 0 || (token.isValue() && &token != after.data());
            });
            std::size_t end = journey->end();
            if (stop == after.end() ? !line_.goesOn : !stop->isValue())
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
    if (kind == PhraseKind::text && line_.text.find("+=") < text.front().begin + quotedBytes &&
        phrase.values == 0)
        phrase.senses.add(Sense::goingOn);
    return phrase;
}

} // namespace hanoi::checker
