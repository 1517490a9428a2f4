#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/effective.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "profiles/layers.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

int show(const Arguments& arguments) {
  const auto folders = profiles::Folders::from_environment();
  profiles::Selection selection = selected_profile(arguments);
  if (!arguments.operands.empty()) {
    if (arguments.has("--profile") || arguments.has("--policy-file")) {
      throw std::invalid_argument(
          "PROFILE cannot be combined with --profile or --policy-file. Drop one of them.");
    }
    selection.name = arguments.operands.front();
  }
  const profiles::ProfileText text = profiles::find_profile(selection, folders);
  // A file that is not a profile may be one of secrets.
  profiles::Profile profile = profiles::parse_profile(text, folders);
  const bool effective = arguments.has("--effective");
  if (effective) profiles::add_layers(selection, folders, profile);
  if (arguments.has("--json")) {
    boost::json::object result = {{"name", profile.name},
                                  {"source", profiles::name_of(profile.source)},
                                  {"fingerprint", profile.fingerprint}};
    if (!profile.file.empty()) result["file"] = profile.file.native();
    if (effective) {
      for (auto& field : effective_json(profile)) result[field.key()] = std::move(field.value());
    } else {
      result["text"] = text.text;
    }
    print(boost::json::serialize(result) + '\n');
  } else {
    print(effective ? effective_text(profile, folders) : text.text);
  }
  return 0;
}

}  // namespace

Command profiles_show_command() {
  return {
      .name = "agent profiles show",
      .summary = "Print a profile as it is written or as it takes effect; never a secret's value",
      .options = with_profile_options(
          {{"--effective", "", "Number every rule in order, and fill in the defaults"}}),
      .operand = {Operand::Kind::kOptional, "PROFILE", "The profile; coding by default"},
      .examples = {{"Start a profile of your own from the built-in one",
                    "stashbase agent profiles show coding > mine.toml"},
                   {"See every rule, with its file and line",
                    "stashbase agent profiles show coding --effective"}},
      .run = show,
  };
}

}  // namespace stashbase::cli
