#pragma once

#include "app/ports.hpp"
#include "formats/study_results.hpp"
#include "play/session.hpp"

namespace hanoi::app {

/// Keeps one participant's two tables, apart from all that a player has.
class ResultStore {
public:
    ResultStore() = default;
    ResultStore(const ResultStore&) = delete;
    ResultStore(ResultStore&&) = delete;
    ResultStore& operator=(const ResultStore&) = delete;
    ResultStore& operator=(ResultStore&&) = delete;
    virtual ~ResultStore() = default;

    /// From then on, no other run can add to the tables of this name.
    virtual Result<void> claim(const std::string& name) = 0;
    virtual Result<study::Sheets> read() = 0;
    /// After the last whole line that was read or added.
    virtual Result<void> append(study::Sheet sheet, std::string_view lines) = 0;
    /// For a store whose user cannot delete files.
    virtual void erase() {}
};

/// Takes one participant through a plan, and stores each row when it happens. Input comes with its own time.
class Study {
public:
    /// All must outlive the study.
    struct Ports {
        const Clock& clock;
        Jobs& jobs;
        ResultStore& results;
        std::string_view ui;
        std::string_view version;
    };

    enum class Phase : std::uint8_t { preparing, ready, playing, finished, stopped };

    /// Goes on after what is stored under this ID.
    static Result<Study> open(Ports ports, study::Plan plan, std::string_view participant);

    /// Between trials: has the next puzzle searched, if it needs that, so that no search runs in a trial.
    void prepare(bool wait);
    /// The onset is now, unless setOnset() knows better before anything has happened.
    void begin();
    void setOnset(Instant shown);

    /// Each gives no events if the time limit has passed. Hints and undo need the plan's leave.
    Events handle(const Intent& intent, Instant at);
    Events play(Move move, Instant at);
    /// Logs what is not the game's, such as a lost focus.
    void note(std::string event, Instant at);
    void leave(study::End end, Instant at);
    /// Ends a trial whose time is up.
    void advance(Instant at);
    /// Stops if another run has taken the results over.
    void checkStore();

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] const std::optional<Problem>& failure() const { return failure_; }
    [[nodiscard]] const study::Run& run() const { return run_; }
    /// How many trials have ended.
    [[nodiscard]] std::size_t done() const { return ends_.size(); }

    /// These are about the trial that began last.
    [[nodiscard]] const study::Tally& tally() const { return tally_; }
    [[nodiscard]] const study::Trial& trial() const { return run_.plan.trials.at(tally_.trial - 1); }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] std::optional<Count> movesLeft() const;
    [[nodiscard]] std::optional<Duration> timeLeft(Instant now) const;

    /// All that is stored, as one file.
    [[nodiscard]] Result<std::string> resultFile() const;

private:
    Study(Ports ports, study::Run run) : ports_(ports), run_(std::move(run)) {}

    [[nodiscard]] bool failedTooOften() const;
    bool takesInput(Instant at);
    Events record(Events events, Instant at);
    void add(study::Step step, Instant at);
    void store();

    Ports ports_;
    study::Run run_;
    std::vector<study::End> ends_;
    std::optional<Solver> next_; ///< for the trial that is ready
    bool searching_ = false;
    Session session_{Setup()};
    study::Tally tally_;
    Instant onset_;
    std::string unstored_; ///< the rows of one input, which are written at once
    std::optional<Problem> failure_;
};

} // namespace hanoi::app
