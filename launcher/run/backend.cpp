#include "launcher/run/backend.h"

#include <fmt/format.h>
#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "launcher/cli/terminal.h"
#include "launcher/run/refusals.h"
#include "launcher/sandbox/access_map.h"
#include "launcher/sandbox/check.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/landlock.h"
#include "launcher/sandbox/privileges.h"
#include "profiles/layers.h"

namespace stashbase::launcher {
namespace {

using sandbox::Containment;

std::optional<std::uint32_t> as_number(std::string_view text) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  // To the kernel, the last number means "leave it as it is".
  if (error != std::errc() || end != text.end() || number == UINT32_MAX) return std::nullopt;
  return number;
}

struct Identity {
  std::optional<std::uint32_t> user;
  std::optional<std::uint32_t> group;
  std::string name;
};

Identity find_identity(const profiles::Process& process) {
  Identity identity;
  if (const auto& user = process.user) {
    identity = {.user = as_number(user->name), .name = user->name};
    if (const passwd* known =
            identity.user ? getpwuid(*identity.user) : getpwnam(user->name.c_str())) {
      identity = {known->pw_uid, known->pw_gid, known->pw_name};
    } else if (!identity.user) {
      refuse(user->origin,
             fmt::format("run_as_user: there is no user \"{}\". Create it, or give a number",
                         policy::printable(user->name)));
    } else if (!process.group) {
      refuse(
          user->origin,
          fmt::format("run_as_user: user {} has no account, and so no group. Set run_as_group too",
                      user->name));
    }
  }
  if (const auto& group = process.group) {
    const struct group* known = getgrnam(group->name.c_str());
    identity.group = known != nullptr ? known->gr_gid : as_number(group->name);
    if (!identity.group) {
      refuse(group->origin,
             fmt::format("run_as_group: there is no group \"{}\". Create it, or give a number",
                         policy::printable(group->name)));
    }
  }
  if (sandbox::can_assume_identities()) return identity;

  // Another id in a user namespace would be a label: the files would still see the same user.
  constexpr std::string_view kNeedsRoot =
      "{}: only root can start the agent as \"{}\". Start stashbase as root or with that id, or "
      "remove the key";
  if (process.user && identity.user != geteuid()) {
    refuse(process.user->origin,
           fmt::format(kNeedsRoot, "run_as_user", policy::printable(process.user->name)));
  }
  if (process.group && identity.group != getegid()) {
    refuse(process.group->origin,
           fmt::format(kNeedsRoot, "run_as_group", policy::printable(process.group->name)));
  }
  return {};
}

// Root's caches are not for another user to fill, so they last for the run. Its copies are its own.
void hand_over_private_areas(const profiles::Folders& folders, sandbox::Launch& launch) {
  namespace fs = std::filesystem;
  for (sandbox::Area& area : launch.areas) {
    if (!fs::is_directory(fs::symlink_status(area.source))) continue;
    if (sandbox::is_within(area.path, folders.home)) {
      area = {sandbox::Area::Kind::kEmpty, area.path};
      continue;
    }
    std::vector<fs::path> paths(fs::directory_iterator(area.source), {});
    paths.push_back(area.source);
    for (const fs::path& path : paths) {
      sandbox::check(lchown(path.c_str(), launch.user.value_or(-1), launch.group.value_or(-1)),
                     "hand over", path);
    }
  }
}

void name_missing_protections(const Setting& setting, const sandbox::Launch& launch) {
  std::string text =
      "the Landlock back end cannot keep the agent from:"
      "\n  seeing the host's processes and their arguments, or lowering their priority"
      "\n  learning the name, size and times of a hidden file, or changing a file's times and flags"
      "\n  reading a hidden file that first appears in a writable folder during the run"
      "\n  starting servers that other local users can reach";
  if (sandbox::landlock_version() < sandbox::kLandlockWithScopes) {
    text += "\n  signalling your other processes, before Linux 6.12";
  }
  text +=
      "\nIt has no /tmp but $TMPDIR, no agent's own sandbox, and no way out for a client that "
      "ignores proxy variables.";
  const sandbox::AccessMap map(launch, setting.runtime_folder);
  for (const std::filesystem::path& folder : map.mixed_folders()) {
    if (folder.filename().native().starts_with('.')) continue;  // Nobody builds in settings.
    text += fmt::format(
        "\n{} holds a hidden file, so a program that is built there runs only from a subfolder "
        "that exists already.",
        policy::printable(setting.folders.shortened(folder).native()));
  }
  cli::warn(text);
}

}  // namespace

Containment choose_containment(const RunOptions& options, const profiles::Profile& profile) {
  if (!options.contained) {
    refuse_without_sandbox(options, profile);
    return Containment::kNone;
  }
  find_identity(profile.process);
  const profiles::Switch& required = profile.process.landlock_required;
  if (required.on && sandbox::landlock_version() < sandbox::kLandlockWithScopes) {
    refuse(required.origin,
           "landlock_compatibility: this kernel's Landlock cannot confine signals and abstract "
           "sockets. Use Linux 6.12 or later with Landlock on, or set \"best_effort\"");
  }
  if (options.backend.empty() ? !profile.landlock_backend.on : options.backend != "landlock") {
    return Containment::kNamespaces;
  }
  if (sandbox::landlock_version() < sandbox::kLandlockWithFiles) {
    throw std::runtime_error(
        "the Landlock back end needs Linux 6.2 or later, with landlock in the boot option `lsm=`. "
        "Update the kernel, or use `--backend native`.");
  }
  return Containment::kLandlock;
}

void plan_process(const Setting& setting, sandbox::Launch& launch, Variables& variables) {
  const Identity identity = find_identity(setting.profile.process);
  launch.user = identity.user;
  launch.group = identity.group;
  if (identity.user.value_or(0) != 0) {
    variables["USER"] = variables["LOGNAME"] = identity.name;
    hand_over_private_areas(setting.folders, launch);
  }
  if (setting.profile.process.landlock_required.on) {
    launch.landlock_compatibility = sandbox::LandlockCompatibility::kHardRequirement;
  }
  if (setting.containment != Containment::kLandlock) return;

  launch.loopback_ports = setting.profile.ports.loopback;
  for (const char* name : {"TMPDIR", "XDG_RUNTIME_DIR", "CLAUDE_CODE_TMPDIR"}) {
    variables[name] = setting.runtime_folder / sandbox::kOwnTemporary;
  }
  name_missing_protections(setting, launch);
}

}  // namespace stashbase::launcher
