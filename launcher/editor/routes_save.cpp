#include <fmt/core.h>

#include <algorithm>

#include "launcher/editor/routes.h"
#include "launcher/editor/target.h"
#include "launcher/live/save.h"
#include "launcher/run/revisions.h"
#include "launcher/run/trust.h"
#include "profiles/parse.h"

namespace stashbase::launcher::editor::routes {
namespace {

constexpr std::string_view kByEditor = "editor";

// With the profile as it is by now.
json::object outcome_json(const Call& call, std::string_view outcome,
                          const std::vector<live::Reloaded>& runs = {}) {
  json::object result = {{"outcome", outcome}};
  result["profile"] = Target(call).profile_json();
  result["reloaded"] = reloaded_json(runs);
  return result;
}

json::object invalid_json(const profiles::InvalidProfile& invalid) {
  json::object result = {{"outcome", "invalid"}};
  result["problems"] = problems_json(invalid);
  return result;
}

json::object save_text(const Call& call, const Target& target, std::string text,
                       std::string cause) {
  live::Edit change;
  change.profile = target.selection();
  change.base = target.base_for(call.request.text("fingerprint"));
  change.text = target.with_text(std::move(text)).text;
  change.cause = std::move(cause);
  change.reviewed = call.request.flag("reviewed");
  try {
    using Outcome = live::Saved::Outcome;
    const live::Saved saved = live::save(call.folders, change);
    if (saved.outcome == Outcome::kNeedsReview)
      return {{"outcome", "review"}, {"review", saved.review}};
    // A repository's profile needs trust, and the user has written all of a new one.
    if (saved.outcome == Outcome::kSaved && !target.exists() && change.cause == kByEditor &&
        target.stored().source == profiles::Source::kDirectory) {
      trust::Verdict written;
      written.present = {
          .file = saved.profile.file, .hash = saved.fingerprint, .text = change.text};
      trust::grant(written, call.folders);
    }
    return outcome_json(call, saved.outcome == Outcome::kConflict ? "conflict" : "saved",
                        saved.runs);
  } catch (const profiles::InvalidProfile& invalid) {
    return invalid_json(invalid);
  }
}

}  // namespace

json::object save(const Call& call) {
  return save_text(call, Target(call), call.request.text("text"), std::string(kByEditor));
}

json::object grant_trust(const Call& call) {
  const Target target(call);
  if (call.request.text("fingerprint") != target.fingerprint())
    return outcome_json(call, "conflict");
  if (!target.exists()) return outcome_json(call, "saved");
  try {
    profiles::parse_profile(target.stored(), call.folders);
  } catch (const profiles::InvalidProfile& invalid) {
    return invalid_json(invalid);
  }
  trust::grant(trust::judge(target.stored(), false, call.folders, trust::History(call.folders)),
               call.folders);
  return outcome_json(call, "saved", live::reload(call.folders, target.file()));
}

json::object list_revisions(const Call& call) {
  auto all = revisions::list(call.folders, Target(call).file());
  std::ranges::reverse(all);
  json::object result;
  result["revisions"] = array_of(all, [](const revisions::Revision& revision) {
    return json::object{{"number", revision.number},
                        {"time", seconds_of(revision.time)},
                        {"author", revision.author},
                        {"via", revision.cause},
                        {"fingerprint", revision.fingerprint}};
  });
  return result;
}

json::object compare_revisions(const Call& call) {
  const Target target(call);
  const auto text_of = [&](std::string_view side) {
    const auto number = call.request.number(side);
    if (!number) return target.stored().text;
    return *number == 0 ? std::string()
                        : revisions::read(call.folders, target.file(), *number).text;
  };
  return target.diff_json(text_of("before"), text_of("after"));
}

json::object restore_revision(const Call& call) {
  const Target target(call);
  const std::uint32_t number = call.request.number("number").value_or(0);
  return save_text(call, target, revisions::read(call.folders, target.file(), number).text,
                   fmt::format("restore {}", number));
}

}  // namespace stashbase::launcher::editor::routes
