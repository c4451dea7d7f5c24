#pragma once

#include <memory>

#include "app/study.hpp"

namespace hanoi::web {

/// Takes the place of the Bridge in a page that has a plan inside. apps/web/src/study/messages.ts has the
/// types.
class StudyBridge {
public:
    explicit StudyBridge(app::Study::Ports ports);
    StudyBridge(const StudyBridge&) = delete;
    StudyBridge(StudyBridge&&) = delete;
    StudyBridge& operator=(const StudyBridge&) = delete;
    StudyBridge& operator=(StudyBridge&&) = delete;
    ~StudyBridge();

    /// The first message has the plan.
    std::string handle(std::string_view json);

private:
    class State; // keeps the JSON library out of this header
    app::Study::Ports ports_;
    std::unique_ptr<State> state_;
};

} // namespace hanoi::web
