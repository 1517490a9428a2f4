#include "launcher/cli/profile_options.h"

namespace stashbase::cli {

Option profile_source_option() {
  return {"--profile-source",
          "SOURCE",
          "Where to look for the profile",
          {"auto", "directory", "global"}};
}

std::vector<Option> with_profile_options(std::vector<Option> own) {
  own.insert(own.begin(), {{"--profile", "NAME", "The profile to use; coding by default"},
                           profile_source_option(),
                           {"--policy-file", "FILE", "Use this file as the profile"}});
  return own;
}

bool has_profile_option(const Arguments& arguments) {
  return arguments.has("--profile") || arguments.has("--profile-source") ||
         arguments.has("--policy-file");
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
  return selection;
}

}  // namespace stashbase::cli
