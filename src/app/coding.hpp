#pragma once

#include "app/autosave.hpp"
#include "app/view.hpp"
#include "lesson/code/trace.hpp"

namespace hanoi::app {

/// The function beside the board, in those steps of the lesson that have one.
class Coding {
public:
    /// The key of the setting that holds the learner's language.
    static constexpr std::string_view setting = "code";

    Coding(Autosave& autosave, const lesson::Step& step);

    void begin(const lesson::Step& step);
    [[nodiscard]] bool active() const { return setting_.has_value(); }
    [[nodiscard]] bool takesOutput() const { return is(Mode::own); }

    void obey(const Code& command);

    /// What the learner's own program has printed.
    void judge(std::string_view output);

    /// For a presenter: the next line of a run that is the task, or else the outcome. False if all is shown.
    bool present(const lesson::Task* open);

    /// The presenter's other button: one step back. False at the start of the run.
    bool retract();

    /// Whether a task to run the function is done.
    [[nodiscard]] bool succeeded() const;

    /// The step's board, with the discs where the run has put them.
    [[nodiscard]] std::optional<lesson::StageView> onBoard(std::optional<lesson::StageView> stage) const;
    [[nodiscard]] std::optional<CodeView> view() const;

private:
    using Mode = lesson::code::Setting::Mode;

    [[nodiscard]] bool is(Mode mode) const { return setting_ && setting_->mode == mode; }
    void step(Code::Step step);
    void edit(const Code& command);
    void retrace();
    [[nodiscard]] std::vector<CodeLine> lines() const;
    [[nodiscard]] Buttons steps() const;
    [[nodiscard]] Buttons pieces() const;

    Autosave& autosave_;
    lesson::code::Language language_ = lesson::code::Language::python;
    std::optional<lesson::code::Setting> setting_;
    lesson::code::Function function_;
    std::optional<lesson::code::Trace> trace_; ///< none while there is nothing that could run
    std::size_t at_ = 0;
    std::optional<Position> reached_; ///< by the learner's own program
    Wording verdict_;
    bool optimal_ = false;
};

} // namespace hanoi::app
