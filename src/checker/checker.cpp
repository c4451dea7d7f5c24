#include "checker/checker.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "checker/lists/passage.hpp"
#include "checker/scan/formats.hpp"
#include "core/text.hpp"

namespace hanoi {

namespace {

constexpr std::array<std::string_view, 6> tagNames{"<answer>", "</answer>",  "<think>",
                                                   "</think>", "<thinking>", "</thinking>"};
constexpr std::size_t lookAhead = 32;
constexpr std::size_t beginningBytes = 16'384; // that show what kind of text it is

/// The tag that the text starts with, unless a reply only speaks of it: "in <answer></answer> tags".
std::string_view tagAt(std::string_view text) {
    const std::string ahead = text::toLower(text.substr(0, lookAhead));
    std::string_view tag;
    for (const std::string_view name : tagNames)
        tag = tag.empty() && ahead.starts_with(name) ? name : tag;
    std::string_view rest = std::string_view(ahead).substr(tag.size());
    for (const std::string_view filler : {" and ", "...", "</answer>", "</think>"})
        rest.remove_prefix(rest.starts_with(filler) ? filler.size() : 0);
    const bool spokenOf = rest.starts_with(" tag") || rest.starts_with(" block") ||
                          (rest.starts_with('`') && !rest.starts_with("```"));
    return spokenOf ? "" : tag;
}

} // namespace

/// Cuts the text into passages at a model's tags.
struct Checker::State {
    /// The passage that counts so far: the last answer block, or failing that the last passage with moves.
    struct Choice {
        std::unique_ptr<checker::Passage> passage;
        bool isAnswer = false;

        [[nodiscard]] bool hasMoves() const { return passage && passage->hasMoves(); }
    };

    explicit State(CheckOptions given) : options(std::move(given)) {}

    void feed(std::string_view text, bool atEnd) {
        if (beginning.size() < beginningBytes) {
            beginning += text.substr(0, beginningBytes - beginning.size());
            if (beginning.size() == beginningBytes || atEnd)
                refusal = checker::refusalOf(beginning);
        }
        const std::string joined = undecided.empty() ? "" : std::exchange(undecided, {}).append(text);
        if (!isHopeless())
            cut(joined.empty() ? text : joined, atEnd);
    }

    void cut(std::string_view text, bool atEnd) {
        for (auto at = options.strict ? std::string_view::npos : text.find('<');
             at != std::string_view::npos && !isHopeless(); at = text.find('<', at)) {
            if (!atEnd && text.size() - at < lookAhead) {
                undecided = text.substr(at);
                text = text.substr(0, at);
                break;
            }
            const std::string_view tag = tagAt(text.substr(at++));
            if (tag.empty() || (tag == "</answer>" && !inAnswer))
                continue;
            current->feed(text.substr(0, at - 1));
            text.remove_prefix(std::exchange(at, 0) - 1 + tag.size());
            if (!isHopeless())
                startPassage(tag);
        }
        current->feed(text);
    }

    void endPassage(bool atEndOfText, bool closesAnswer) {
        current->finish(atEndOfText, atEndOfText && (inAnswer || inThinking));
        Choice& choice = inThinking ? thought : reply;
        if (!choice.passage || closesAnswer || (current->hasMoves() && (inAnswer || !choice.isAnswer)))
            choice = {std::move(current), inAnswer};
    }

    void startPassage(std::string_view tag) {
        constexpr std::size_t workOfPassage = 1024;
        const std::uint64_t line = current->lineNumber();
        endPassage(false, tag == "</answer>");
        // Some models are given the opening tag, and so begin with their thinking.
        if (tag.starts_with("</think") && !inThinking && !thought.passage)
            thought = std::exchange(reply, {});
        idle += workOfPassage;
        current = std::make_unique<checker::Passage>(options, line, idle);
        inAnswer = tag == "<answer>";
        inThinking = tag.starts_with("<think") || (inThinking && !tag.starts_with("</think"));
    }

    [[nodiscard]] bool isHopeless() const { return refusal || idle > limits::bytesWithoutMove; }

    Result<Judgement> judge(const SearchOptions& search) {
        if (refusal)
            return tl::unexpected(*refusal);
        if (isHopeless())
            return fail(Fault::listEndlessLine, {{"most", limits::bytesWithoutMove}});
        endPassage(true, false);
        const Choice& choice = (options.thinking && thought.hasMoves()) || !reply.passage ? thought : reply;
        const bool onlyThought = !options.thinking && thought.hasMoves() && !reply.hasMoves();
        auto judged =
            onlyThought && &choice == &thought ? fail(Fault::listNoMoves) : choice.passage->judge(search);
        if (onlyThought && !judged)
            return fail(Fault::listOnlyThinking);
        if (choice.passage->moves() < 3 && !choice.isAnswer)
            if (auto foreign = checker::foreignNotationOf(beginning))
                return tl::unexpected(std::move(*foreign));
        if (judged)
            judged->reading.inAnswerBlock = choice.isAnswer;
        return judged;
    }

    CheckOptions options;
    std::string beginning;
    std::string undecided; // may be the beginning of a tag
    std::optional<Problem> refusal;
    std::size_t idle = 0; // the one budget: work since the last move, in bytes
    std::unique_ptr<checker::Passage> current = std::make_unique<checker::Passage>(options, 1, idle);
    Choice reply;
    Choice thought;
    bool inAnswer = false;
    bool inThinking = false;
};

Checker::Checker(CheckOptions options) : state_(std::make_unique<State>(std::move(options))) {}

Checker::~Checker() = default;

bool Checker::feed(std::string_view bytes) {
    state_->feed(bytes, false);
    return !state_->isHopeless();
}

std::uint64_t Checker::movesRead() const {
    return state_->current ? state_->current->moves() : 0;
}

Result<Judgement> Checker::finish(const SearchOptions& search) {
    state_->feed({}, true);
    return state_->judge(search);
}

Result<Judgement> checkText(std::string_view bytes, const CheckOptions& options) {
    Checker checker(options);
    checker.feed(bytes);
    return checker.finish();
}

std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"optimal", "solved", "unfinished", "illegal", "unreadable"};
    return names.at(static_cast<std::size_t>(verdict));
}

bool isUnreadable(const Problem& problem) {
    return problem.fault >= Fault::listEmpty && problem.fault <= Fault::listUnknownPeg;
}

} // namespace hanoi
