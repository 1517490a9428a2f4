#include <fmt/format.h>

#include <algorithm>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <set>
#include <stdexcept>

#include "launcher/cli/allow_offer.h"
#include "launcher/cli/command.h"
#include "launcher/cli/confirm.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/revisions.h"
#include "launcher/run/trust.h"
#include "launcher/sandbox/files.h"
#include "policy/text.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

namespace live = launcher::live;
namespace trust = launcher::trust;
using profiles::Folders;

std::vector<live::Run> selected_runs(const Arguments& arguments, const Folders& folders) {
  std::vector<live::Run> runs = live::list_runs_even_suspended(folders);
  if (runs.empty()) {
    throw std::runtime_error(
        "no agent is running, or this is inside its sandbox. The next run reads the profile anew.");
  }
  if (!arguments.operands.empty()) {
    if (arguments.has("--all"))
      throw std::invalid_argument("a run's id cannot be combined with --all. Drop one of them.");
    const std::string session = policy::lowered(policy::trimmed(arguments.operands.front()));
    std::erase_if(runs, [&](const live::Run& run) { return run.session != session; });
    if (!runs.empty()) return runs;
    throw std::runtime_error(
        fmt::format("no run {} is going. `stashbase agent sessions list` shows those that are.",
                    policy::printable(session)));
  }
  if (arguments.has("--all")) return runs;
  std::vector<live::Run> here = runs;
  std::erase_if(here, [&](const live::Run& run) {
    return !sandbox::is_within(folders.working, run.directory);
  });
  if (!here.empty()) return here;
  if (std::ranges::count(runs, runs.front().file, &live::Run::file) == std::ssize(runs))
    return runs;
  throw std::runtime_error(
      "no agent is running in this folder. Name a run of `stashbase agent sessions list`, or add "
      "--all.");
}

// Nothing if it cannot be read or is invalid, which the run itself then says.
std::optional<profiles::ProfileText> valid_text(const live::Run& run, const Folders& folders) {
  try {
    if (!is_regular_file(run.file)) return std::nullopt;
    profiles::ProfileText text{run.profile, profiles::Source::kFile, run.file};
    if (run.file.parent_path() == folders.directory_profiles())
      text.source = profiles::Source::kDirectory;
    text.text = profiles::read_text(run.file, folders);
    // Before it is shown: a file that is no profile may be one of secrets.
    profiles::parse_profile(text, folders);
    return text;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

// Returns false if the user declines. With --yes, what they were not shown is added to `unseen`.
bool confirm_file(const Arguments& arguments, const live::Run& run, Folders folders,
                  std::string& unseen) {
  folders.working = run.directory;
  const auto text = valid_text(run, folders);
  if (!text) return true;
  const trust::Verdict verdict = trust::judge(*text, false, folders, trust::History(folders));
  const bool is_known = verdict.last && verdict.last->hash == verdict.present.hash;
  if (verdict.present.hash == run.fingerprint || (verdict.passes() && is_known)) return true;
  const std::string review = trust::review_of(verdict, folders);
  if (arguments.has("--yes")) {
    unseen += review;
  } else if (!can_confirm()) {
    throw std::runtime_error("nothing was applied.\n" + review +
                             "There is no terminal to ask at. To agree, add --yes.");
  } else if (!trust::confirm_review(review, "Trust this and apply it?")) {
    return false;
  }
  trust::grant(verdict, folders);
  launcher::revisions::record(folders, text->file, text->text, launcher::revisions::kHandEdit);
  return true;
}

int reload(const Arguments& arguments) {
  const Folders folders = Folders::from_environment();
  std::string review;
  std::vector<live::Reloaded> results;
  std::set<std::filesystem::path> declined;
  for (const live::Run& run : selected_runs(arguments, folders)) {
    using Outcome = live::Reloaded::Outcome;
    if (run.file.empty() && run.suspended) {
      results.push_back({run.session, Outcome::kRefused, "it is suspended. Resume it first."});
    } else if (run.file.empty()) {
      results.push_back({run.session, Outcome::kUnchanged});
    } else if (!declined.contains(run.file) && confirm_file(arguments, run, folders, review)) {
      results.push_back(live::reload(folders, run));
    } else {
      declined.insert(run.file);
      results.push_back({run.session, Outcome::kRefused, "you did not confirm the change."});
    }
  }
  boost::json::object result{{"review", review}};
  result["runs"] = to_json(results);
  print(arguments.has("--json") ? boost::json::serialize(result) + '\n'
                                : review + to_text(results));
  return status_of(results);
}

}  // namespace

Command reload_command() {
  return {
      .name = "agent reload",
      .summary = "Review your edit of a profile, and apply it to running agents",
      .options = {{"--all", "", "The runs of every folder"},
                  {"--yes", "", "Do not ask at the terminal"}},
      .operand = {Operand::Kind::kOptional, "SESSION", "One run; by default those of this folder"},
      .examples = {{"Apply an edit without restarting the agent", "stashbase agent reload"}},
      .run = reload,
  };
}

}  // namespace stashbase::cli
