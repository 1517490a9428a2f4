#include "launcher/run/file_view.h"

namespace stashbase::launcher {

void plan_files(const Setting& setting, sandbox::Launch& launch, Variables& /*variables*/) {
  const profiles::Profile& profile = setting.profile;
  launch.hidden.push_back(setting.folders.state);
  if (!profile.secret_file.empty()) launch.hidden.push_back(profile.secret_file);
  for (const policy::FileRule& rule : profile.files) {
    using Effect = policy::FileRule::Effect;
    if (rule.effect == Effect::kReadWrite) continue;
    (rule.effect == Effect::kDenyRead ? launch.hidden : launch.read_only)
        .emplace_back(rule.pattern.base);
  }
}

}  // namespace stashbase::launcher
