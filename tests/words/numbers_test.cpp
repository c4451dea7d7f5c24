#include "words/numbers.hpp"

#include <algorithm>
#include <tuple>

#include <gtest/gtest.h>

#include "lesson/temple.hpp"
#include "notation/typed.hpp"

namespace hanoi::words {
namespace {

TEST(Numbers, WhatIsShownCanBeTypedBackInEveryLanguage) {
    using std::chrono::year;
    for (const Language& each : languages()) {
        useLanguage(each);
        for (const Count& count : {Count(7), Count(1023), Count::powerOfTwo(64) - 1})
            EXPECT_EQ(parseTypedNumber(grouped(count)), count) << grouped(count);
        for (unsigned month = 1; month <= 12; ++month)
            for (const auto day :
                 {year(2014) / std::chrono::month(month) / 5, year(-2999) / std::chrono::month(month) / 28})
                EXPECT_EQ(lesson::parseDate(date(day)), day) << date(day);
    }
    useLanguage(languages().front());
}

TEST(Numbers, DatesAreReadAsEachCountryTypesThem) {
    using std::chrono::year;
    for (const auto& [code, typed, day] : {std::tuple{"fr", "1er fevrier 2003", year(2003) / 2 / 1},
                                           {"de", "5. MÄRZ 2014", year(2014) / 3 / 5},
                                           {"ru", "5 Май 2014", year(2014) / 5 / 5},
                                           {"ja", "２０１４年５月３１日", year(2014) / 5 / 31},
                                           {"zh", "公元前3000年", year(-2999) / 1 / 1}}) {
        useLanguage(*std::ranges::find(languages(), std::string_view(code), &Language::code));
        EXPECT_EQ(lesson::parseDate(typed), day) << typed;
    }
    useLanguage(languages().front());
}

} // namespace
} // namespace hanoi::words
