#include "web/browser_results.hpp"

namespace hanoi::web {

Result<void> BrowserResults::claim(const std::string& name) {
    prefix_ = "hanoi-study:1:" + name + ':';
    // Always as long, so that a full storage still lets results be fetched and removed.
    token_ = std::to_string(clock_.freshSeed());
    token_.resize(20, '0');
    return set(prefix_ + "tab", token_);
}

Result<study::Sheets> BrowserResults::read() {
    const auto whole = [this](study::Sheet sheet) {
        std::string text;
        std::size_t& last = lastPiece_.at(static_cast<std::size_t>(sheet)) = 0;
        for (std::size_t piece = 0; const auto stored = storage_.get(keyOf(sheet, piece)); last = piece++)
            text += *stored;
        return text;
    };
    return study::Sheets{whole(study::Sheet::trials), whole(study::Sheet::moves)};
}

Result<void> BrowserResults::append(study::Sheet sheet, std::string_view lines) {
    constexpr std::size_t pieceBytes = 4096;
    if (const auto holder = storage_.get(prefix_ + "tab"); holder != token_)
        return fail(holder ? Fault::studyTakenOver : Fault::studyNotStored);
    if (lines.empty())
        return {};
    std::size_t& last = lastPiece_.at(static_cast<std::size_t>(sheet));
    std::string piece = storage_.get(keyOf(sheet, last)).value_or("");
    if (piece.size() >= pieceBytes) {
        piece.clear();
        ++last;
    }
    return set(keyOf(sheet, last), piece.append(lines));
}

void BrowserResults::erase() {
    if (storage_.get(prefix_ + "tab") == token_)
        for (const std::string& key : storage_.keys(prefix_))
            storage_.remove(key);
}

std::string BrowserResults::keyOf(study::Sheet sheet, std::size_t piece) const {
    return prefix_ + (sheet == study::Sheet::trials ? "trials:" : "moves:") + std::to_string(piece);
}

Result<void> BrowserResults::set(const std::string& key, std::string_view text) {
    return storage_.set(key, text) ? Result<void>() : fail(Fault::studyNotStored);
}

} // namespace hanoi::web
