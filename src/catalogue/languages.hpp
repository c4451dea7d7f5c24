#pragma once

#include <initializer_list>
#include <string>

#include "catalogue/catalogue.hpp"

namespace hanoi::words {

/// By its code, its own name, or a locale such as pt-BR or zh_TW.UTF-8. Null if there is none.
const Language* languageNamed(std::string_view written);

/// The first that there is, else English. A wish may list several, with colons between them.
const Language& firstLanguageOf(std::initializer_list<std::string_view> wishes);

/// The page has its tables outside the module, and hands each in before its language is first used.
void supplyTable(const Language& language, std::string table);

/// While one lives, its thread writes English, as what is read by programs must be.
class InEnglish {
public:
    InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish(InEnglish&&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    InEnglish& operator=(InEnglish&&) = delete;
    ~InEnglish();
};

} // namespace hanoi::words
