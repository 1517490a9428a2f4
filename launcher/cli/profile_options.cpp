#include "launcher/cli/profile_options.h"

#include <algorithm>

namespace stashbase::cli {

Option profile_source_option() {
  return {"--profile-source",
          "SOURCE",
          "Where to look for the profile",
          {"auto", "directory", "global"}};
}

std::vector<Option> with_profile_choice(std::vector<Option> own) {
  own.insert(own.begin(), {{"--profile", "NAME", "The profile to use; coding by default"},
                           profile_source_option(),
                           {"--policy-file", "FILE", "Use this file as the profile"}});
  return own;
}

std::vector<Option> with_profile_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {{"--layer", "LAYER", "Add this layer's restrictions; -p for short", {}, true},
              {"--skip-layer", "LAYER", "Leave this layer off although it is detected", {}, true},
              {"--no-detect", "", "Detect no layers from the project's files"}});
  return with_profile_choice(std::move(own));
}

bool has_profile_option(const Arguments& arguments) {
  return arguments.has("--profile") || arguments.has("--profile-source") ||
         arguments.has("--policy-file") || arguments.has("--layer") ||
         arguments.has("--skip-layer") || arguments.has("--no-detect");
}

profiles::Selection selected_profile(const Arguments& arguments) {
  using Search = profiles::Selection::Search;
  arguments.refuse_together("--policy-file", "--profile-source");
  profiles::Selection selection;
  selection.policy_file = arguments.value("--policy-file").value_or("");
  // Beside --policy-file, --profile only names the run.
  const bool from_file = !selection.policy_file.empty();
  selection.name =
      arguments.value("--profile")
          .value_or(from_file ? selection.policy_file.stem().string() : selection.name);
  const auto source = arguments.value("--profile-source");
  if (source == "directory") selection.search = Search::kDirectory;
  if (source == "global") selection.search = Search::kGlobal;
  std::ranges::copy(arguments.values("--layer"), std::back_inserter(selection.layers));
  std::ranges::copy(arguments.values("--skip-layer"), std::back_inserter(selection.skip_layers));
  selection.detect_layers = !arguments.has("--no-detect");
  return selection;
}

}  // namespace stashbase::cli
