#include "launcher/run/backend.h"

#include <stdexcept>

#include "launcher/run/refusals.h"
#include "launcher/seatbelt/plan.h"

namespace stashbase::launcher {

sandbox::Containment choose_containment(const RunOptions& options,
                                        const profiles::Profile& profile) {
  constexpr std::string_view kLinuxOnly = "this setting needs Linux. Remove it";
  if (profile.process.user) refuse(profile.process.user->origin, kLinuxOnly);
  if (profile.process.group) refuse(profile.process.group->origin, kLinuxOnly);
  for (const auto* key : {&profile.process.landlock_required, &profile.landlock_backend}) {
    if (key->on) refuse(key->origin, kLinuxOnly);
  }
  if (options.backend == "landlock" || options.trust_proxy_ca) {
    throw std::runtime_error("--backend landlock and --trust-proxy-ca need Linux. Leave them out.");
  }
  if (options.contained) return sandbox::Containment::kSeatbelt;
  refuse_without_sandbox(options, profile);
  const auto folders = profiles::Folders::from_environment();
  for (const std::string& layer : options.profile.layers) {
    if (seatbelt::custom_layer_file(layer, folders).empty()) continue;
    throw std::runtime_error("an .sb layer cannot be enforced with --no-sandbox. Leave one out.");
  }
  return sandbox::Containment::kNone;
}

// Every key of [process] that it would apply has been refused.
void plan_process(const Setting& /*setting*/, sandbox::Launch& /*launch*/,
                  Variables& /*variables*/) {}

}  // namespace stashbase::launcher
