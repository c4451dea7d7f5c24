#pragma once

#include "app/app.hpp"
#include "lines/dialogue.hpp"

namespace hanoi {

/// Tells the player what came of a command, and shows the board when it has changed.
class Teller {
public:
    Teller(app::App& app, Dialogue& dialogue) : app_(app), dialogue_(dialogue), view_(app.view()) {}

    void tell(const app::Reply& reply);
    void showGame(const Snapshot& game, bool withGoals);
    /// The next reply shows it again.
    void forgetBoard() { shown_.reset(); }

    /// After the last reply that was told.
    [[nodiscard]] const app::View& view() const { return view_; }
    [[nodiscard]] const app::PlayView& play() const { return std::get<app::PlayView>(view_.page); }

private:
    void tellStars();

    app::App& app_;
    Dialogue& dialogue_;
    app::View view_;
    std::optional<Snapshot> shown_;
};

} // namespace hanoi
