#include "checker/checker.hpp"

#include <utility>

#include "checker/passage.hpp"
#include "core/text.hpp"

namespace hanoi {

namespace {

constexpr std::string_view answerStart = "<answer>";
constexpr std::string_view answerEnd = "</answer>";
constexpr std::string_view thoughtsEnd = "</think>";
constexpr std::size_t lookAhead = 32;

/// The tag that the text starts with, unless a reply only speaks of it: "in <answer></answer> tags".
std::string_view tagAt(std::string_view text) {
    if (text.size() < 2 || (text[1] != '/' && text::toLower(text[1]) != 'a'))
        return {};
    const std::string ahead = text::toLower(text.substr(0, lookAhead));
    for (const std::string_view tag : {answerStart, answerEnd, thoughtsEnd}) {
        if (!ahead.starts_with(tag))
            continue;
        std::string_view rest = std::string_view(ahead).substr(tag.size());
        for (const std::string_view filler : {std::string_view(" and "), std::string_view("..."), answerEnd})
            if (rest.starts_with(filler))
                rest.remove_prefix(filler.size());
        const bool spokenOf = rest.starts_with(" tag") || rest.starts_with(" block") ||
                              (rest.starts_with('`') && !rest.starts_with("```"));
        return spokenOf ? std::string_view() : tag;
    }
    return {};
}

} // namespace

/// Cuts the text into passages at a model's tags. The last answer block counts; failing that, the last
/// passage with moves.
struct Checker::State {
    explicit State(CheckOptions given) : options(std::move(given)) {}

    void feed(std::string_view text, bool atEnd) {
        if (!undecided.empty()) {
            const std::string joined = std::exchange(undecided, {}).append(text);
            cut(joined, atEnd);
        } else {
            cut(text, atEnd);
        }
    }

    void cut(std::string_view text, bool atEnd) {
        for (auto at = options.strict ? std::string_view::npos : text.find('<'); at != std::string_view::npos;
             at = text.find('<', at)) {
            if (!atEnd && text.size() - at < lookAhead) {
                undecided = text.substr(at);
                text = text.substr(0, at);
                break;
            }
            const std::string_view tag = tagAt(text.substr(at));
            if (tag.empty() || (tag == answerEnd && !inAnswer)) {
                ++at;
                continue;
            }
            current->feed(text.substr(0, at));
            text.remove_prefix(at + tag.size());
            at = 0;
            if (!isHopeless())
                startPassage(tag);
        }
        current->feed(text);
    }

    void startPassage(std::string_view tag) {
        const std::uint64_t line = current->lineNumber();
        endPassage(tag == answerEnd);
        current = std::make_unique<checker::Passage>(options, line);
        inAnswer = tag == answerStart;
    }

    void endPassage(bool closed) {
        if (chosenIsAnswer && !inAnswer)
            return;
        current->finish();
        const bool counts = current->hasMoves() && (closed || !chosenIsAnswer || !chosen->hasMoves());
        if (!chosen || counts || (closed && !chosenIsAnswer)) {
            chosen = std::move(current);
            chosenIsAnswer = inAnswer;
        }
    }

    [[nodiscard]] bool isHopeless() const { return !chosen && current->isHopeless(); }

    CheckOptions options;
    std::string undecided; // may be the beginning of a tag
    std::unique_ptr<checker::Passage> current = std::make_unique<checker::Passage>(options, 1);
    std::unique_ptr<checker::Passage> chosen;
    bool inAnswer = false;
    bool chosenIsAnswer = false;
};

Checker::Checker(CheckOptions options) : state_(std::make_unique<State>(std::move(options))) {}

Checker::~Checker() = default;

bool Checker::feed(std::string_view bytes) {
    if (!bytes.empty())
        state_->feed(bytes, false);
    return !state_->isHopeless();
}

std::uint64_t Checker::movesRead() const {
    return state_->current ? state_->current->moves() : 0;
}

Result<Judgement> Checker::finish(const SearchOptions& search) {
    state_->feed({}, true);
    state_->endPassage(false);
    HANOI_TRY(judged, state_->chosen->judge(search));
    judged.reading.inAnswerBlock = state_->chosenIsAnswer;
    return std::move(judged);
}

Result<Judgement> checkText(std::string_view bytes, CheckOptions options) {
    Checker checker(std::move(options));
    checker.feed(bytes);
    return checker.finish();
}

} // namespace hanoi
