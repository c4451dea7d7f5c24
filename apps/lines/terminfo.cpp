#include "lines/terminfo.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <map>
#include <string_view>

#include <langinfo.h>
#include <termcap.h> // reads terminfo too, without term.h's macros named `lines` and `columns`

namespace hanoi {

std::optional<Terminfo> terminfoOf(const std::string& name) {
    static std::map<std::string, std::optional<Terminfo>> asked;
    const auto [entry, isNew] = asked.try_emplace(name);
    if (isNew && tgetent(nullptr, name.c_str()) == 1)
        entry->second = {.colours = tgetnum("Co"), .movesCursor = tgetstr("up", nullptr) != nullptr};
    return entry->second;
}

bool useUtf8() {
    return std::ranges::any_of(std::array{"", "C.UTF-8"}, [](const char* locale) {
        return std::setlocale(LC_CTYPE, locale) != nullptr &&
               std::string_view(nl_langinfo(CODESET)) == "UTF-8";
    });
}

} // namespace hanoi
