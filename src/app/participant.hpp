#pragma once

#include "app/reply.hpp"
#include "app/study.hpp"
#include "app/view.hpp"

namespace hanoi::app {

enum class StudyAction : std::uint8_t {
    start,
    undo,
    hint,
    giveUp,
    leave,
    goOn,
    download,
    erase,
    nextParticipant,
    confirm,
    cancel
};

struct StudyButton {
    StudyAction action;
    std::string label;
    bool enabled = true;
    bool primary = false;
};

struct StudyQuestion {
    words::Message message;
    std::vector<StudyButton> buttons;
};

/// All that a participant sees. It tells nothing of how well the puzzle could be solved.
struct ParticipantView {
    enum class Screen : std::uint8_t { welcome, between, trial, end };

    Screen screen = Screen::welcome;
    std::string label; ///< above the title
    std::string title;
    std::vector<std::string> paragraphs;
    words::Message message;
    std::vector<StudyButton> buttons;
    std::optional<Snapshot> game; ///< in a trial
    bool playable = false;
    std::vector<Score> limits;
    std::optional<StudyQuestion> question; ///< lies over the rest
};

/// The screens of a study, for one person after another: the ID, the instructions, the trials and the end.
class Participant {
public:
    Participant(Study::Ports ports, Result<study::Plan> plan) : ports_(ports), plan_(std::move(plan)) {}

    Reply enter(std::string_view id);
    Reply press(StudyAction action, Instant at);
    Reply handle(const DiscIntent& intent, Instant at);
    /// "focus-lost" and the like.
    Reply note(std::string event, Instant at);
    /// When the trial's first frame has reached the screen.
    void setOnset(Instant shown);
    /// Call after nextWake(), when a job is done, and when another tab has stored something.
    Reply advance();

    [[nodiscard]] ParticipantView view() const;
    [[nodiscard]] std::optional<Duration> nextWake() const;
    /// Leaving now would cut the study short, or leave its results behind.
    [[nodiscard]] bool underWay() const;

private:
    /// What lasts only as long as one person is there.
    struct Visit {
        Study study;
        std::size_t doneBefore = 0;
        std::size_t ended = 0;            ///< the last trial whose end has been told
        std::optional<Instant> lingering; ///< its board stays until then
        std::optional<StudyAction> asked;
        bool left = false;
        bool downloaded = false;
    };

    [[nodiscard]] bool offers(StudyAction action) const;
    void carryOut(StudyAction action, Instant at, Reply& reply);
    void tell(Events events, Reply& reply);
    Reply conclude(Reply reply);

    [[nodiscard]] ParticipantView betweenView() const;
    [[nodiscard]] ParticipantView trialView() const;
    [[nodiscard]] ParticipantView endView() const;

    Study::Ports ports_;
    Result<study::Plan> plan_;
    std::optional<Visit> visit_;
    words::Message message_;
};

} // namespace hanoi::app
