#include "checker/survey.hpp"

#include <tuple>
#include <utility>

#include "checker/evidence.hpp"
#include "checker/list_reader.hpp"
#include "checker/proposals.hpp"
#include "core/text.hpp"

namespace hanoi::checker {

namespace {

/// What a text gives when it is read with one pattern.
struct Trial {
    Pattern pattern;
    std::uint64_t movesInAllLists = 0;
    std::uint64_t moves = 0;
    std::uint64_t firstLine = 0;
    std::uint64_t lastLine = 0;
    bool whole = false; // complete, and no example
    bool labelled = false;
    std::optional<Problem> problem;

    /// The more of the text a pattern explains, the better. Of two that explain the same, the shorter
    /// repeats.
    [[nodiscard]] auto rank() const {
        const std::size_t weight = pattern.tokens.size() * (labelled ? 2 : 1);
        return std::tuple(!problem, movesInAllLists >= 3, movesInAllLists * weight, movesInAllLists);
    }
};

std::optional<Trial> tryPattern(Pattern pattern, std::string_view text, const CheckOptions& options,
                                const Surroundings& around, TokenCache& cache) {
    ListReader reader(options, pattern, 1, &cache);
    reader.feed(text);
    const FoundList* list = around.cutOff ? reader.breakOff() : reader.finish();
    if (list == nullptr)
        return std::nullopt;
    const auto rows = list->moves.firstRows();
    const auto columns = list->moves.columns();
    if (columns ? !seemsToBeMoves(pattern, *list, *columns, options, around) : rows.size() < 3)
        return std::nullopt;
    return Trial{std::move(pattern),           reader.finder().moves(),
                 list->moves.moves(),          rows.front().line,
                 list->moves.lastLine(),       list->isComplete() && !list->example,
                 columns && columns->labelled, columns ? std::nullopt : std::optional(columns.error())};
}

/// A reply may reason in one notation and answer in another.
bool isLaterAnswer(const Trial& later, const Trial& earlier) {
    const bool bracketed = later.pattern.tokens.front().isOpen() && later.moves >= 3;
    const bool longEnough = later.moves >= 3 ? 2 * later.moves >= earlier.moves
                                             : later.moves >= earlier.moves && !later.pattern.isBare();
    return later.firstLine > earlier.lastLine && later.whole && !later.problem &&
           (bracketed || longEnough || (!earlier.whole && later.moves >= 3));
}

std::optional<Trial> bestTrial(std::string_view text, const CheckOptions& options,
                               const Surroundings& around) {
    std::vector<Trial> trials;
    TokenCache cache;
    for (Pattern& pattern : proposePatterns(text, options))
        if (auto trial = tryPattern(std::move(pattern), text, options, around, cache))
            trials.push_back(std::move(*trial));
    if (trials.empty())
        return std::nullopt;
    std::ranges::stable_sort(trials, std::greater(), &Trial::rank);
    auto best = trials.begin();
    // A long list that cannot be read is not made good by a stray move elsewhere.
    const auto longest = std::ranges::max_element(trials, {}, &Trial::moves);
    if (longest->problem && best->moves < 3)
        return *longest;
    if (!best->whole) {
        const auto whole = std::ranges::find_if(trials, [&](const Trial& trial) {
            return trial.whole && !trial.problem && trial.moves >= 3 && trial.lastLine < best->firstLine;
        });
        best = whole == trials.end() ? best : whole;
    }
    for (auto later = best; later != trials.end();) {
        best = later;
        later = std::ranges::find_if(trials, [&](const Trial& trial) { return isLaterAnswer(trial, *best); });
    }
    return *best;
}

bool isBinary(std::string_view text) {
    const auto controls = std::ranges::count_if(text, [](char c) { return c >= 0 && c < '\a'; });
    const bool endsInPadding = text.find('\0') + 2 >= text.size();
    return 100 * controls > std::ssize(text) + 200 ||
           (text.find('\0') != std::string_view::npos && !endsInPadding);
}

bool isNestedTooDeep(std::string_view text) {
    std::size_t depth = 0;
    return std::ranges::any_of(text, [&depth](char c) {
        if (c == '[' || c == '{' || c == '(')
            ++depth;
        else if (c != ' ' && c != '\n' && c != '\r' && c != '\t')
            depth = 0;
        return depth > limits::jsonDepth;
    });
}

constexpr std::size_t firstSample = 5000; // more than one part of a long line

/// About the last bytes, from the start of a line. Where they are mostly one long line, that line's
/// beginning.
std::string_view sampleOf(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes)
        return text;
    const std::size_t cut = text.size() - bytes;
    if (const auto lineEnd = text.find_first_of("\r\n", cut); lineEnd < cut + bytes / 2)
        return text.substr(lineEnd + 1);
    return text.substr(text.find_last_of("\r\n", cut) + 1, std::max(bytes, firstSample));
}

} // namespace

Result<Pattern> survey(std::string_view text, const CheckOptions& options) {
    constexpr std::uint64_t convincingMoves = 60;
    const std::string_view beginning = text.substr(0, 16 * firstSample);
    if (isBinary(beginning))
        return fail(Fault::listBinary);
    if (isNestedTooDeep(beginning))
        return fail(Fault::listTooDeep, {{"most", limits::jsonDepth}});
    if (text::trim(text).empty())
        return fail(Fault::listEmpty);

    CheckOptions lenient = options;
    lenient.strict = false;
    // The end of a long list shows its pattern as well as the whole does.
    for (std::size_t bytes = text.size() > beginning.size() ? firstSample / 8 : firstSample;; bytes *= 12) {
        const std::string_view sample = sampleOf(text, bytes);
        const bool all = sample.size() == text.size();
        Surroundings around = surroundingsOf(sample);
        around.cutOff = sample.end() != text.end();
        auto trial = bestTrial(sample, lenient, around);
        if (trial && (all || (trial->moves >= convincingMoves && !trial->problem)))
            return std::move(trial->pattern);
        if (all)
            return fail(around.dumps >= 3 ? Fault::listPositionsOnly : Fault::listNoMoves);
    }
}

} // namespace hanoi::checker
