#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profiles/find.h"

// Named sets of restrictions, added to whatever profile is used. docs/layers.md has the format.
// Failures throw std::runtime_error with a message that gives the fix.
namespace stashbase::profiles {

struct Layer {
  // What the agent gets of the hidden home. Each is as places_of() takes it.
  struct Home {
    // A cache whose content the agent reads too, in a project that has the file `marker`.
    struct Seed {
      std::string place;
      std::string marker;
    };
    std::vector<std::string> toolchains;
    std::vector<std::string> settings;
    std::vector<std::string> caches;
    std::vector<Seed> seeds;
  };

  std::string name;
  std::filesystem::path file;  // empty for a built-in
  std::string text;
  std::string summary;
  bool always = false;
  std::vector<std::string> detect;  // names or globs, at the top of the project
  std::vector<policy::FileRule> files;
  std::vector<policy::Rule> deny_hosts;
  std::vector<policy::ReadOnly> read_only;
  std::vector<DeniedCommand> denied_commands;
  std::vector<std::string> credential_variables;  // each leads to a file that is hidden

  // Only a built-in has these.
  bool launch_mode = false;  // it may widen, and serves applications on macOS
  std::vector<std::pair<std::string, std::string>> arguments;  // added to the agent's variables
  Home home;
};

// Whether and why a layer is used.
struct LayerUse {
  enum class Cause { kNone, kAlways, kDetected, kNamed, kSkipped };
  Layer layer;
  Cause cause = Cause::kNone;
  std::string marker;  // the file by which it was detected

  bool is_active() const { return cause != Cause::kNone && cause != Cause::kSkipped; }
};

// Letter case is ignored.
Layer find_layer(std::string_view name, const Folders& folders);

// Nothing is parsed.
std::vector<std::string> layer_names(const Folders& folders);

// Every layer: base and secrets, the other built-ins, then the user's own.
std::vector<LayerUse> survey_layers(const Selection& selection, const Profile& profile,
                                    const Folders& folders);

// Adds the restrictions of the active layers, and the rules that come from the kubeconfig.
void add_layers(const Selection& selection, const Folders& folders, Profile& profile);
// Reads no file that holds credentials. kube::add_rules() must follow.
void add_layers_without_kubeconfig(const Selection& selection, const Folders& folders,
                                   Profile& profile);

// The layer that a rule came from. Empty if it is a profile's.
std::string_view layer_of(const policy::Origin& origin);

// Where "~/x" or "$NAME/x" is on this machine. A variable may be unset or hold a list, and what the
// XDG variables move is in both places.
std::vector<std::filesystem::path> places_of(std::string_view place, const Folders& folders);

}  // namespace stashbase::profiles
