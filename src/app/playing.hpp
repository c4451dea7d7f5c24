#pragma once

#include "app/current_game.hpp"
#include "app/film.hpp"
#include "app/launch.hpp"
#include "app/reply.hpp"
#include "words/game.hpp"

namespace hanoi::app {

/// The page of the game, with Watch and the message under the board.
class Playing {
public:
    Playing(CurrentGame& game, const Clock& clock, Autosave& autosave, Controls controls)
        : game_(game), clock_(clock), autosave_(autosave), controls_(controls) {}

    /// Takes in what the game has answered.
    void tell(const Events& events, Reply& reply);

    /// A disc that is lifted from the board of Watch takes over.
    void handle(const DiscIntent& intent, Reply& reply);
    [[nodiscard]] bool allows(Action action, const Snapshot& game) const;
    /// For the actions that the session carries out.
    void perform(Action action, Reply& reply);
    void steer(const std::function<void(Film&)>& change, Reply& reply);
    /// On the solved board there is nothing to take over, and it only closes Watch.
    void takeOver(Reply& reply);
    void closeWatch(Reply& reply);

    /// Says what games of that puzzle are played for from now on, and remembers it.
    void setQuest(const std::optional<Quest>& quest);
    const std::optional<Quest>& lastQuest();
    /// That of the present game.
    [[nodiscard]] std::optional<Quest> quest() const;
    void forgetPoorTries() { poorTries_ = 0; }

    void setInSight(bool inSight, Reply& reply);
    void advance(Reply& reply);
    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] PlayView view() const;

private:
    void noteEnd(const Snapshot& game, Reply& reply);
    void introduce(const Snapshot& game, Reply& reply);
    [[nodiscard]] Buttons buttons(const Snapshot& game) const;
    [[nodiscard]] std::optional<Button> lesson() const;
    void addQuest(PlayView& view) const;
    void addCues(PlayView& view) const;

    CurrentGame& game_;
    const Clock& clock_;
    Autosave& autosave_;
    Controls controls_;
    std::optional<Film> film_;
    Wording message_ = [] { return words::Message(); };
    bool won_ = false;      ///< the message tells of a win, which a search may yet show to be perfect
    bool thinking_ = false; ///< the message promises a hint or Watch

    bool questRead_ = false;
    std::optional<Quest> quest_;
    std::optional<Puzzle> questPuzzle_;
    std::size_t streak_ = 0; ///< after a daily puzzle
    std::optional<Puzzle> tried_;
    std::size_t poorTries_ = 0; ///< of that puzzle, in a row
    bool hasWon_ = autosave_.setting(wonKey).has_value();

    static constexpr std::string_view wonKey = "has-won";
    static constexpr std::string_view questKey = "quest";
};

} // namespace hanoi::app
