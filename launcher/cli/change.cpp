#include "launcher/cli/change.h"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "launcher/cli/confirm.h"
#include "launcher/cli/history.h"
#include "launcher/cli/terminal.h"
#include "launcher/live/save.h"
#include "launcher/run/trust.h"
#include "profiles/digest.h"
#include "profiles/parse.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
namespace live = launcher::live;
using policy::printable;
using profiles::Folders;
using Outcome = live::Saved::Outcome;

// --yes accepts the change that was asked for, never what else the file holds.
live::Saved save_with_review(const Folders& folders, live::Edit edit) {
  live::Saved saved = live::save(folders, edit);
  const std::string file = shown(live::destination(saved.profile, folders), folders);
  if (saved.outcome == Outcome::kNeedsReview) {
    edit.reviewed = can_confirm() && launcher::trust::confirm_review("stashbase: " + saved.review,
                                                                     "Trust all this and save?");
    if (!edit.reviewed) {
      std::string_view review = saved.review;
      throw std::runtime_error(fmt::format(
          "{} Nothing was saved. Review it with `stashbase agent trust`, then repeat this command.",
          policy::take_until(review, '\n')));
    }
    saved = live::save(folders, edit);
  }
  if (saved.outcome == Outcome::kConflict) {
    throw std::runtime_error(file +
                             " changed meanwhile, so nothing was saved. Repeat this command.");
  }
  return saved;
}

}  // namespace

Option yes_option() { return {"--yes", "", "Save without asking"}; }

int offer(const Offer& change, const Arguments& arguments, const Folders& folders,
          json::object result) {
  const bool as_json = arguments.has("--json");
  const bool differs = change.absent || change.text != change.profile.text;
  const fs::path file = live::destination(change.profile, folders);
  const std::string name = shown(file, folders);
  profiles::parse_profile({.file = file, .text = change.text}, folders);
  const profiles::Comparison comparison = compare(change.profile, change.text, folders);
  std::string shown_change = differs ? comparison.to_text() : "";
  for (const std::string& caution : change.cautions) shown_change += "Take care: " + caution + '\n';

  const bool dry_run = arguments.has("--dry-run");
  const bool asks = differs && !dry_run && !arguments.has("--yes") && can_confirm();
  if (!asks && !as_json) print(shown_change);
  const bool accepted =
      asks ? launcher::trust::confirm_review(shown_change, fmt::format("Save this in {}?", name))
           : differs && arguments.has("--yes");
  live::Saved saved;
  if (accepted) {
    saved =
        save_with_review(folders, {.profile = change.selection,
                                   .base = change.absent ? std::string(launcher::trust::kAbsent)
                                                         : profiles::sha256(change.profile.text),
                                   .text = change.text,
                                   .cause = change.cause});
  }
  std::string text = accepted   ? fmt::format("Saved {} as revision {}.\n", name, saved.revision)
                     : !differs ? "Nothing to change.\n"
                     : asks     ? "Nothing was saved.\n"
                                : "Nothing was saved. To accept this, add --yes.\n";
  json::array runs;
  for (const live::Reloaded& run : saved.runs) {
    text += run.to_text();
    runs.push_back(json::object{
        {"session", run.session}, {"outcome", name_of(run.outcome)}, {"message", run.to_text()}});
  }
  for (const auto& [key, value] : to_json(comparison)) result[key] = value;
  result["file"] = printable(file.native());
  result["cautions"] = json::array(change.cautions.begin(), change.cautions.end());
  result["saved"] = accepted;
  result["revision"] = accepted ? json::value(saved.revision) : json::value();
  result["runs"] = std::move(runs);
  print(as_json ? json::serialize(result) + '\n' : text);
  return differs && !accepted && !dry_run ? 1 : 0;
}

}  // namespace stashbase::cli
