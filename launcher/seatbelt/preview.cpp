#include <algorithm>

#include "launcher/cli/terminal.h"
#include "launcher/project/visit.h"
#include "launcher/seatbelt/plan.h"
#include "launcher/seatbelt/profile.h"
#include "policy/text.h"
#include "profiles/layers.h"

namespace stashbase::seatbelt {

std::string preview(launcher::RunOptions options) {
  const auto folders = profiles::Folders::from_environment();
  // Except on a Mac, a layer that is only an .sb file is not among the known ones.
  const std::vector<std::string> known = profiles::layer_names(folders);
  std::vector<std::string> seatbelt_only;
  std::erase_if(options.profile.layers, [&](const std::string& name) {
    if (std::ranges::count(known, policy::lowered(name)) > 0) return false;
    if (custom_layer_file(name, folders).empty()) return false;
    seatbelt_only.push_back(name);
    return true;
  });
  profiles::Profile profile = profiles::load_profile(options.profile, folders);
  profile.layers.insert(profile.layers.end(), seatbelt_only.begin(), seatbelt_only.end());

  launcher::project::Visit visit;
  // It only provides a runtime folder and a port.
  sandbox::Sandbox stand_in(sandbox::Containment::kNone, options.proxy_port);
  const sandbox::Listener listener = stand_in.take_listener();
  const proxy::Descriptor listening(listener.descriptor);
  const launcher::Plan plan =
      launcher::plan_launch({.options = options,
                             .folders = folders,
                             .profile = profile,
                             .containment = sandbox::Containment::kSeatbelt,
                             .runtime_folder = stand_in.runtime_folder(),
                             .proxy_url = "http://127.0.0.1:" + std::to_string(listener.port)},
                            {}, visit);
  for (const std::string& note : plan.notes) cli::note(note);

  std::string shown;
  std::string_view text =
      std::ranges::find(plan.launch.files, kProfileFile, &sandbox::RuntimeFile::name)->content;
  while (!text.empty()) shown += policy::printable(policy::take_until(text, '\n')) + '\n';
  return shown;
}

}  // namespace stashbase::seatbelt
