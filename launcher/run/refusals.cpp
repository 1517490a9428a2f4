#include "launcher/run/refusals.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "policy/text.h"
#include "profiles/layers.h"

namespace stashbase::launcher {

void refuse(const policy::Origin& origin, std::string_view problem) {
  throw std::runtime_error(fmt::format("{}: {}.", policy::printable(origin.to_string()), problem));
}

void refuse_without_sandbox(const RunOptions& options, const profiles::Profile& profile) {
  const auto needs_sandbox = [](const policy::Origin& origin, std::string_view what) {
    refuse(origin,
           fmt::format("{} cannot be enforced with --no-sandbox. Leave that option out, use "
                       "`--backend landlock` instead, or remove the setting",
                       what));
  };
  for (const policy::FileRule& rule : profile.files) {
    if (rule.effect == policy::FileRule::Effect::kReadWrite) continue;
    // A layer that nobody named is part of the sandbox, and goes with it.
    const std::string_view layer = profiles::layer_of(rule.origin);
    const bool is_asked_for =
        layer.empty() || std::ranges::any_of(options.profile.layers, [&](const std::string& name) {
          return policy::lowered(name) == policy::lowered(layer);
        });
    if (is_asked_for) needs_sandbox(rule.origin, "a limit on files");
  }
  const profiles::Process& process = profile.process;
  if (process.user) needs_sandbox(process.user->origin, "run_as_user");
  if (process.group) needs_sandbox(process.group->origin, "run_as_group");
  if (process.landlock_required.on) {
    needs_sandbox(process.landlock_required.origin, "landlock_compatibility");
  }
}

}  // namespace stashbase::launcher
