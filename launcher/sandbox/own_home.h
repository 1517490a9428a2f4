#pragma once

#include <filesystem>
#include <functional>

#include "launcher/sandbox/sandbox.h"

namespace stashbase::sandbox {

// The writable folders in the runtime folder, for $TMPDIR, $HOME and /dev/shm.
inline constexpr const char* kOwnTemporary = "tmp";
inline constexpr const char* kOwnHome = "home";
inline constexpr const char* kOwnSharedMemory = "shm";

// Landlock and Seatbelt can close the home folder, but not show it empty. So the agent gets
// another, with a link to each part of the real one that it may use. `is_closed` takes resolved
// paths.
void move_home(Launch& launch, const std::filesystem::path& own_home,
               const std::function<bool(const std::filesystem::path&)>& is_closed);

}  // namespace stashbase::sandbox
