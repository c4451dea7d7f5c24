#include "driver.hpp"

namespace {

std::string text;

} // namespace

/// Room for the next message.
__attribute__((export_name("reserve"))) char* reserve(std::size_t size) {
    text.resize(size);
    return text.data();
}

/// The answer, which ends at a zero.
__attribute__((export_name("answer"))) const char* answer() {
    static hanoi::test::Driver driver;
    text = driver.answer(text);
    return text.c_str();
}
