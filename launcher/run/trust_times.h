#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "proxy/net/descriptor.h"

// Whether a file was put in place while an agent ran, told by its change time, which the kernel
// sets on every write and rename and which no unprivileged process can choose.
namespace stashbase::launcher::trust {

using Time = std::int64_t;  // nanoseconds since 1970

// The kernel's own names, such as /dev/stdin, whose times mean nothing.
bool is_virtual(const std::filesystem::path& path);

Time time_in(std::string_view text);

Time change_time(const proxy::Descriptor& file);

// The present, on the clock of change times: nothing that has changed so far bears a later one.
// `own` is a file of ours, which is touched to read that clock.
Time file_clock(const proxy::Descriptor& own);
// Returns once every new change is stamped later than `time`. Since Linux 6.13 that is at once;
// before, it can take one tick of the kernel's timer.
void wait_past(Time time, const proxy::Descriptor& own);

// Stands for this very folder under this very name. Empty if there is none.
std::string folder_token(const std::filesystem::path& folder);

struct Period {
  Time after = 0;
  Time until = 0;
  std::string folders;  // the tokens of folders that were in place when it began
};

// Whether `file`, or a symlink or folder on the way to it, may have got there in one of `periods`.
// Also true if it no longer holds `text`.
bool placed_during(std::span<const Period> periods, const std::filesystem::path& file,
                   std::string_view text);

}  // namespace stashbase::launcher::trust
