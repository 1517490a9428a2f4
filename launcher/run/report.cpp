#include "launcher/run/report.h"

#include <fmt/format.h>

#include "launcher/cli/terminal.h"
#include "launcher/live/policy_in_force.h"
#include "policy/decide.h"
#include "profiles/suggest.h"

namespace stashbase::launcher {
namespace {

std::string listed(const std::vector<std::string>& names) {
  return policy::printable(fmt::to_string(fmt::join(names, ", ")));
}

// Git shows nothing of our answer to a push, so the summary gives the grant. `denial` starts with
// the method, host and path.
std::string grant_for_push(std::string_view denial, const profiles::Profile& profile,
                           const policy::Policy& policy,
                           const std::vector<std::string>& secret_names) {
  if (policy::take_until(denial, ' ') != "POST") return "";
  std::string_view target = policy::take_until(denial, ' ');
  const auto authority = policy::parse_authority(policy::take_until(target, '/'), 443);
  // A rule for the whole address would open every ref, and `explain` has the one for this ref.
  if (denial.starts_with("(git:")) return "";
  policy::Request push;
  if (!target.ends_with("/git-receive-pack") || !authority ||
      !push.assign(*authority, "POST", fmt::format("/{}", target))) {
    return "";
  }
  // It carried the secret that may fetch from there.
  policy::Request fetch;
  fetch.assign(*authority, "GET", push.path.substr(0, push.path.rfind('/')) + "/info/refs");
  for (std::size_t i = 0; i < profile.secrets.size() && push.secrets.empty(); ++i) {
    fetch.secrets = {i};
    const bool bound = std::ranges::count(secret_names, profile.secrets[i].name) > 0;
    if (bound && policy::decide(policy, fetch).allowed()) push.secrets = {i};
  }
  std::string text = "git push was refused. Push from outside the sandbox, or grant it";
  text += profile.file.empty() ? " in a profile of your own (stashbase agent init)." : ".";
  for (const profiles::Change& change : profiles::suggest(profile, push)) {
    text += fmt::format("\n{}\n{}", change.instruction(), policy::trimmed(change.toml));
  }
  return text;
}

}  // namespace

void show_banner(const profiles::Profile& profile, bool contained,
                 const std::vector<std::string>& secret_names,
                 const std::vector<std::string>& dropped_variables) {
  cli::note(fmt::format(
      "profile {} ({}), {}, {}", policy::printable(profile.name), name_of(profile.source),
      contained ? "sandbox on" : "no sandbox",
      secret_names.empty() ? "no secrets" : "placeholders for " + listed(secret_names)));
  if (!dropped_variables.empty()) {
    cli::note(fmt::format(
        "not passed on: {} (bind one under [secrets], or list it in [process] env_allow)",
        listed(dropped_variables)));
  }
  if (live::asking_rule(profile.rules) != nullptr) {
    cli::note(
        "some requests will ring the bell and wait for you. To answer them, keep `stashbase agent "
        "approve` or `stashbase agent ui` open in another terminal.");
  }
  if (!contained) {
    cli::warn("with --no-sandbox, the agent can read your files and go around the proxy.");
  }
}

void show_summary(const proxy::audit::Summary& summary, const profiles::Profile& profile,
                  const policy::Policy& policy, const std::vector<std::string>& secret_names) {
  for (const std::string& notice : summary.notices) cli::note(policy::printable(notice));
  if (summary.denials == 0) return;
  std::string text = fmt::format("{} request{} denied:", summary.denials,
                                 summary.denials == 1 ? " was" : "s were");
  std::size_t shown = 0;
  for (const auto& kind : summary.kinds) {
    constexpr std::size_t kLongestMessage = 400;
    text += fmt::format("\n  {}  {}", kind.first.event_id,
                        policy::printable(kind.first_message.substr(0, kLongestMessage)));
    if (kind.count > 1) text += fmt::format(" (and {} like it)", kind.count - 1);
    shown += kind.count;
  }
  if (shown < summary.denials) {
    text += fmt::format("\n  and {} more: stashbase agent logs", summary.denials - shown);
  }
  cli::note(fmt::format("{}\nTo see why, and the rule that would allow it: {}", text,
                        summary.kinds.front().first.explain_command));
  for (const auto& kind : summary.kinds) {
    const std::string grant = grant_for_push(kind.first_message, profile, policy, secret_names);
    if (!grant.empty()) cli::note(grant);
  }
}

}  // namespace stashbase::launcher
