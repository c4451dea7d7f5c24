#include <iostream>

#include "driver.hpp"

int main() {
    for (std::string message; std::getline(std::cin, message);)
        std::cout << hanoi::test::answerOfBridge(message) << '\n';
}
