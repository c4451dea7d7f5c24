#include "checker/checker.hpp"

#include <array>
#include <utility>

#include "checker/lists/passage.hpp"
#include "checker/scan/formats.hpp"
#include "core/text.hpp"

namespace hanoi {

namespace {

enum class Tag : std::uint8_t { answerStart, answerEnd, thinkingStart, thinkingEnd };

struct TagName {
    std::string_view text;
    Tag tag;
};

constexpr std::array tagNames = std::to_array<TagName>({{"<answer>", Tag::answerStart},
                                                        {"</answer>", Tag::answerEnd},
                                                        {"<think>", Tag::thinkingStart},
                                                        {"</think>", Tag::thinkingEnd},
                                                        {"<thinking>", Tag::thinkingStart},
                                                        {"</thinking>", Tag::thinkingEnd}});
constexpr std::size_t lookAhead = 32;
constexpr std::size_t beginningBytes = 16'384; // that show what kind of text it is

/// The tag that the text starts with, unless a reply only speaks of it: "in <answer></answer> tags".
const TagName* tagAt(std::string_view text) {
    if (text.size() < 2 || (text[1] != '/' && text::toLower(text[1]) != 'a' && text::toLower(text[1]) != 't'))
        return nullptr;
    const std::string ahead = text::toLower(text.substr(0, lookAhead));
    for (const TagName& name : tagNames) {
        if (!ahead.starts_with(name.text))
            continue;
        std::string_view rest = std::string_view(ahead).substr(name.text.size());
        for (const std::string_view filler : {" and ", "...", "</answer>", "</think>"})
            if (rest.starts_with(filler))
                rest.remove_prefix(filler.size());
        const bool spokenOf = rest.starts_with(" tag") || rest.starts_with(" block") ||
                              (rest.starts_with('`') && !rest.starts_with("```"));
        return spokenOf ? nullptr : &name;
    }
    return nullptr;
}

} // namespace

namespace checker {

/// The passage that counts so far: the last answer block, or failing that the last passage with moves.
struct Choice {
    std::unique_ptr<checker::Passage> passage;
    bool isAnswer = false;

    [[nodiscard]] bool hasMoves() const { return passage && passage->hasMoves(); }

    void offer(std::unique_ptr<checker::Passage> next, bool inAnswer, bool closed) {
        if (!passage || closed || (next->hasMoves() && (inAnswer || !isAnswer))) {
            passage = std::move(next);
            isAnswer = inAnswer;
        }
    }
};

} // namespace checker

/// Cuts the text into passages at a model's tags.
struct Checker::State {
    explicit State(CheckOptions given) : options(std::move(given)) {}

    void feed(std::string_view text, bool atEnd) {
        if (beginning.size() < beginningBytes) {
            const std::string_view taken = text.substr(0, beginningBytes - beginning.size());
            beginning += taken;
            text.remove_prefix(taken.size());
            if (beginning.size() < beginningBytes && !atEnd)
                return;
            refusal = checker::refusalOf(beginning);
            undecided = beginning;
        }
        if (isHopeless())
            return;
        if (!undecided.empty()) {
            const std::string joined = std::exchange(undecided, {}).append(text);
            cut(joined, atEnd);
        } else {
            cut(text, atEnd);
        }
    }

    void cut(std::string_view text, bool atEnd) {
        for (auto at = options.strict ? std::string_view::npos : text.find('<');
             at != std::string_view::npos && !isHopeless(); at = text.find('<', at)) {
            if (!atEnd && text.size() - at < lookAhead) {
                undecided = text.substr(at);
                text = text.substr(0, at);
                break;
            }
            const TagName* name = tagAt(text.substr(at));
            if (name == nullptr || (name->tag == Tag::answerEnd && !inAnswer)) {
                ++at;
                continue;
            }
            current->feed(text.substr(0, at));
            text.remove_prefix(at + name->text.size());
            at = 0;
            if (!isHopeless())
                startPassage(name->tag);
        }
        current->feed(text);
    }

    void startPassage(Tag tag) {
        constexpr std::size_t workOfPassage = 1024;
        const std::uint64_t line = current->lineNumber();
        current->finish(false, false);
        (inThinking ? thought : reply).offer(std::move(current), inAnswer, tag == Tag::answerEnd);
        // Some models are given the opening tag, and so begin with their thinking.
        if (tag == Tag::thinkingEnd && !inThinking && !thought.passage)
            thought = std::exchange(reply, {});
        idle += workOfPassage;
        current = std::make_unique<checker::Passage>(options, line, idle);
        inAnswer = tag == Tag::answerStart;
        inThinking = tag == Tag::thinkingStart || (inThinking && tag != Tag::thinkingEnd);
    }

    [[nodiscard]] bool isHopeless() const { return refusal || idle > limits::bytesWithoutMove; }

    Result<Judgement> judge(const SearchOptions& search) {
        if (refusal)
            return tl::unexpected(*refusal);
        if (isHopeless())
            return fail(Fault::listEndlessLine, {{"most", limits::bytesWithoutMove}});
        current->finish(true, inAnswer || inThinking);
        (inThinking ? thought : reply).offer(std::move(current), inAnswer, false);
        const checker::Choice& choice =
            (options.thinking && thought.hasMoves()) || !reply.passage ? thought : reply;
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
    checker::Choice reply;
    checker::Choice thought;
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

} // namespace hanoi
