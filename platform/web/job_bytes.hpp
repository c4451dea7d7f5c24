#pragma once

#include "app/jobs.hpp"

/// Jobs and their results, on the way between two instances of one program. Nothing else may be read.
namespace hanoi::web {

std::string toBytes(const app::Job& job);
app::Job jobFrom(std::string_view bytes);

std::string toBytes(const app::JobResult& result);
app::JobResult resultFrom(std::string_view bytes);

} // namespace hanoi::web
