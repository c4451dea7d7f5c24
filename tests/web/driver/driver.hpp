#pragma once

#include "bridge/bridge.hpp"
#include "support/fake_ports.hpp"

namespace hanoi::test {

/// A bridge on which each message takes a quarter of a second.
class Driver {
public:
    std::string answer(std::string_view message) {
        system_.clock.pass(Duration(250));
        return bridge_.handle(message);
    }

private:
    FakeSystem system_;
    web::Bridge bridge_{system_.ports()};
};

} // namespace hanoi::test
