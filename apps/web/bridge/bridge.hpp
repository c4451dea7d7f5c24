#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "app/ports.hpp"

namespace hanoi::web {

/// The application and its board, behind messages in JSON. apps/web/src/messages.ts has their types.
class Bridge {
public:
    explicit Bridge(app::Ports ports);
    Bridge(const Bridge&) = delete;
    Bridge(Bridge&&) = delete;
    Bridge& operator=(const Bridge&) = delete;
    Bridge& operator=(Bridge&&) = delete;
    ~Bridge();

    /// The answer is null for a message that changes no view, or that is not understood.
    std::string handle(std::string_view json);

private:
    class State; // keeps the JSON library out of this header
    std::unique_ptr<State> state_;
};

} // namespace hanoi::web
