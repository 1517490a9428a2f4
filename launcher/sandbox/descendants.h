#pragma once

namespace stashbase::sandbox {

// Kills and reaps every process below the caller, which is pid 1 of its own namespace.
void end_namespace();
// The same for a subreaper, to which each orphan below it falls.
void end_descendants();

}  // namespace stashbase::sandbox
