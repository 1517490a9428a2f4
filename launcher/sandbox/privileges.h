#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>

namespace stashbase::sandbox {

// Whether the caller is a root that may become other users.
bool can_assume_identities();
// If either is given, takes on these ids and no supplementary group. The capabilities stay, for
// drop_privileges().
void assume_identity(std::optional<uid_t> user, std::optional<gid_t> group);

// Whether root keeps the one capability that a sandbox inside ours needs.
enum class Nesting : std::uint8_t { kAllowed, kNever };

// Leaves the calling process no capability, no way to gain one, and none of the session's keys.
void drop_privileges(Nesting nesting = Nesting::kAllowed);

}  // namespace stashbase::sandbox
