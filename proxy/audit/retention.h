#pragma once

#include <filesystem>

namespace stashbase::proxy::audit {

// Removes the logs that were last written over 30 days ago, and the oldest of the rest until
// 1,000 are left. It leaves a log that its run still holds (by flock), and whatever is not
// a log of ours. A failure never stops a run: the file stays.
void prune(const std::filesystem::path& folder);

}  // namespace stashbase::proxy::audit
