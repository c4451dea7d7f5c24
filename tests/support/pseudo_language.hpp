#pragma once

#include <set>
#include <string>
#include <string_view>

namespace hanoi::test {

/// While it lives, all that content/po/hanoi.pot has is said a third longer, and in accented letters.
class PseudoLanguage {
public:
    PseudoLanguage();
    ~PseudoLanguage();
    PseudoLanguage(const PseudoLanguage&) = delete;
    PseudoLanguage& operator=(const PseudoLanguage&) = delete;
};

/// The words in plain letters, which have therefore bypassed the catalogue, and any {placeholder} that was
/// left. Single letters and positions do not count, nor the words of `allowed`.
std::set<std::string> untranslated(std::string_view shown, std::string_view allowed = {});

} // namespace hanoi::test
