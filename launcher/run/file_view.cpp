#include "launcher/run/file_view.h"

namespace stashbase::launcher {

void plan_files(const Setting& setting, sandbox::Launch& launch, Variables& /*variables*/) {
  const profiles::Profile& profile = setting.profile;
  launch.hidden.push_back(setting.folders.state);
  if (!profile.secret_file.empty()) launch.hidden.push_back(profile.secret_file);
  launch.read_only.insert(launch.read_only.end(), profile.read_only.begin(),
                          profile.read_only.end());
}

}  // namespace stashbase::launcher
