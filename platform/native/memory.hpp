#pragma once

#include <cstdint>
#include <filesystem>

namespace hanoi::native {

/// The bytes that this process can still touch before Linux kills something: the least that the machine and
/// each control group around the process have left. Where they say nothing, there is no bound.
std::uint64_t spareMemory(const std::filesystem::path& root = "/");

} // namespace hanoi::native
