#include "words/settings.hpp"

namespace hanoi::words {

std::string languageChosen() {
    return fill(tr("The language is now {language}."), {{"language", language().name}});
}

} // namespace hanoi::words
