#include <fmt/core.h>

#include <algorithm>

#include "launcher/cli/change.h"
#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "profiles/edit/edit.h"
#include "profiles/parse.h"
#include "profiles/presets.h"

namespace stashbase::cli {
namespace {

using profiles::Preset;

// Whether the preset, at the top of this profile, opens hosts that serve nothing without a key.
bool opens_to_any_key(const Preset& preset, const profiles::Profile& profile) {
  return std::ranges::count(preset.entries, Preset::Key::kRequired, &Preset::Entry::key) > 0 &&
         preset.open_rules(profile.rules.secrets).size() == preset.entries.size();
}

int apply(const Arguments& arguments) {
  arguments.refuse_together("--dry-run", "--yes");
  const auto folders = profiles::Folders::from_environment();
  Offer change{.selection = selected_profile(arguments)};
  change.profile = profiles::find_profile(change.selection, folders);
  const profiles::Profile profile = profiles::parse_profile(change.profile, folders);
  const std::string_view name = policy::trimmed(arguments.operands.at(0));
  const std::string secret(policy::trimmed(arguments.value("--secret").value_or("")));
  if (arguments.has("--secret") && secret.empty()) {
    throw std::invalid_argument("--secret is empty. Name a secret of the profile.");
  }
  change.text = profiles::edit::apply_preset(change.profile.text, name, secret);
  const Preset preset = profiles::find_preset(name).value_or(Preset());
  change.cause = fmt::format("preset {}", preset.name);
  if (secret.empty() && opens_to_any_key(preset, profile)) {
    change.cautions.emplace_back(
        "this API is then open to anyone's key. With --secret NAME it is open to your own alone.");
  }
  return offer(change, arguments, folders, {{"preset", preset.name}});
}

}  // namespace

Command presets_apply_command() {
  return {
      .name = "agent presets apply",
      .summary = "Show what a preset would add to a profile, and add it",
      .options = with_profile_choice({
          {"--secret", "NAME", "Open the preset's hosts to this secret alone"},
          {"--dry-run", "", "Show the change and save nothing"},
          yes_option(),
      }),
      .operand = {Operand::Kind::kRequired, "PRESET", "The preset"},
      .examples = {{"Let the agent install from PyPI", "stashbase agent presets apply pypi"},
                   {"See what a token would be able to read",
                    "stashbase agent presets apply github --secret GH_TOKEN --dry-run"}},
      .run = apply,
  };
}

}  // namespace stashbase::cli
