#include <fmt/core.h>

#include "launcher/cli/change.h"
#include "launcher/cli/command.h"
#include "launcher/cli/history.h"
#include "launcher/cli/profile_options.h"
#include "launcher/run/revisions.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;

int restore(const Arguments& arguments) {
  const auto folders = profiles::Folders::from_environment();
  Offer change{.selection = selected_profile(arguments)};
  const fs::path file = file_with_history(change.selection, folders);
  const auto revision =
      launcher::revisions::read(folders, file, revision_number(arguments.operands.at(0)));
  std::error_code error;
  change.absent = !fs::exists(fs::symlink_status(file, error));
  if (change.absent) change.selection.policy_file = file;
  change.profile = change.absent ? profiles::ProfileText{.file = file}
                                 : profiles::find_profile(change.selection, folders);
  change.text = revision.text;
  change.cause = fmt::format("restore {}", revision.number);
  if (revision.author == launcher::revisions::kUnknownAuthor) {
    change.cautions.emplace_back(
        "nobody accepted this revision, and an agent may have written it.");
  }
  return offer(change, arguments, folders);
}

}  // namespace

Command policy_restore_command() {
  return {
      .name = "agent policy restore",
      .summary = "Make an earlier revision the profile's text again",
      .options = with_profile_choice({yes_option()}),
      .operand = {Operand::Kind::kRequired, "REVISION", "Its number in `policy history`"},
      .examples = {{"Go back to the third revision", "stashbase agent policy restore 3"}},
      .run = restore,
  };
}

}  // namespace stashbase::cli
