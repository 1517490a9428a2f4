#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

int show(const Arguments& arguments) {
  const auto folders = profiles::Folders::from_environment();
  profiles::Selection selection = selected_profile(arguments);
  if (!arguments.operands.empty()) selection.name = arguments.operands.front();
  const profiles::ProfileText text = profiles::find_profile(selection, folders);
  // A file that is not a profile may be one of secrets.
  const profiles::Profile profile = profiles::parse_profile(text, folders);
  if (arguments.has("--json")) {
    boost::json::object result = {{"name", profile.name},
                                  {"source", profiles::name_of(profile.source)},
                                  {"fingerprint", profile.fingerprint},
                                  {"text", text.text}};
    if (!profile.file.empty()) result["file"] = profile.file.native();
    print(boost::json::serialize(result) + '\n');
  } else {
    print(text.text);
  }
  return 0;
}

}  // namespace

Command profiles_show_command() {
  return {
      .name = "agent profiles show",
      .summary = "Print a profile as it is written; never a secret's value",
      .options = {profile_source_option()},
      .operand = {Operand::Kind::kOptional, "NAME", "The profile; coding by default"},
      .examples = {{"Start a profile of your own from the built-in one",
                    "stashbase agent profiles show coding > mine.toml"}},
      .run = show,
  };
}

}  // namespace stashbase::cli
