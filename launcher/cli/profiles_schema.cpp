#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "profiles/schema.h"

namespace stashbase::cli {
namespace {

int show(const Arguments& /*arguments*/) {
  print(profiles::json_schema() + '\n');
  return 0;
}

}  // namespace

Command profiles_schema_command() {
  return {
      .name = "agent profiles schema",
      .summary = "Print a JSON Schema of profiles, for completion in editors",
      .examples = {{"Save it, then start a profile with the line #:schema ../schema.json",
                    "stashbase agent profiles schema > .stashbase/schema.json"}},
      .run = show,
  };
}

}  // namespace stashbase::cli
