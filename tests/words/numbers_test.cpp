#include "words/numbers.hpp"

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

} // namespace
} // namespace hanoi::words
