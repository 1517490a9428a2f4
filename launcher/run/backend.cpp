#include "launcher/run/backend.h"

namespace stashbase::launcher {

sandbox::Containment choose_containment(const RunOptions& options,
                                        const profiles::Profile& /*profile*/) {
  return options.contained ? sandbox::Containment::kNamespaces : sandbox::Containment::kNone;
}

void plan_process(const Setting& /*setting*/, sandbox::Launch& /*launch*/,
                  Variables& /*variables*/) {}

}  // namespace stashbase::launcher
