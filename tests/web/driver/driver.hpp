#pragma once

#include "bridge/bridge.hpp"
#include "support/fake_ports.hpp"

namespace hanoi::test {

/// Gives a message to the program's one bridge. Each takes a quarter of a second on its clock.
inline std::string answerOfBridge(std::string_view message) {
    static FakeSystem system;
    static web::Bridge bridge(system.ports());
    system.clock.pass(Duration(250));
    return bridge.handle(message);
}

} // namespace hanoi::test
