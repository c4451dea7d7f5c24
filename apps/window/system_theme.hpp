#pragma once

#include <functional>
#include <optional>

#include <QObject>

namespace hanoi::window {

/// Whether the desktop is dark. It asks the desktop portal, since Qt 6.4 has no query of its own, and never
/// waits: until a preference arrives, the palette tells.
class SystemTheme : public QObject {
public:
    /// `answered` is called from the event loop, with the first answer and after each change.
    explicit SystemTheme(std::function<void()> answered);

    [[nodiscard]] bool dark() const;

private:
    void ask();

    std::function<void()> answered_;
    std::optional<bool> prefersDark_;
};

} // namespace hanoi::window
