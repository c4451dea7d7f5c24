#pragma once

#include "app/study.hpp"
#include "web/entries.hpp"

namespace hanoi::web {

/// A participant's tables in localStorage, in pieces, so that a row costs the same however many there are.
/// A tab that has crashed cannot give up a claim, so the last claim wins. docs/formats.md has the keys.
class BrowserResults final : public app::ResultStore {
public:
    BrowserResults(KeyValues& storage, app::Clock& clock) : storage_(storage), clock_(clock) {}

    Result<void> claim(const std::string& name) override;
    Result<study::Sheets> read() override;
    Result<void> append(study::Sheet sheet, std::string_view lines) override;
    void erase() override;

private:
    [[nodiscard]] std::string keyOf(study::Sheet sheet, std::size_t piece) const;
    Result<void> set(const std::string& key, std::string_view text);

    KeyValues& storage_;
    app::Clock& clock_;
    std::string prefix_;
    std::string token_;
    std::array<std::size_t, 2> lastPiece_{}; ///< in the order of study::Sheet
};

} // namespace hanoi::web
