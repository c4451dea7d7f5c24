#include <iostream>

#include "driver.hpp"

int main() {
    hanoi::test::Driver driver;
    for (std::string message; std::getline(std::cin, message);)
        std::cout << driver.answer(message) << '\n';
}
