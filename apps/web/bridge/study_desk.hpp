#pragma once

#include "app/study_desk.hpp"
#include "bridge/json.hpp"
#include "scene/shapes.hpp"
#include "scene/theme.hpp"

namespace hanoi::web {

/// A field that is empty is an option that was not given.
study::WrittenPlan planIn(const Json& message);

/// Answers the researcher's page about a plan, and about results. It stores nothing.
class StudyDesk {
public:
    /// The summary, a page of previews, and the plan for the participants' file.
    Json preview(const Json& message);
    static Json collect(const Json& message);

    /// The start or the first goal of a trial of the last plan.
    [[nodiscard]] scene::Scene draw(bool isGoal, std::size_t trial, scene::Size size,
                                    const scene::Theme& theme) const;

private:
    study::Plan plan_;
};

} // namespace hanoi::web
