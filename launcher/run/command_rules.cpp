#include "launcher/run/command_rules.h"

#include "launcher/cli/terminal.h"
#include "launcher/sandbox/command_wrappers.h"
#include "profiles/agreement.h"

namespace stashbase::launcher {
namespace {

using Match = sandbox::CommandPolicy::Denied::Match;

// Where execvp() looks without a PATH.
constexpr const char* kDefaultPath = "/bin:/usr/bin";

Match match_of(const profiles::DeniedCommand& rule) {
  using Written = profiles::DeniedCommand::Match;
  if (rule.match == Written::kAny) return Match::kAny;
  return rule.match == Written::kExact ? Match::kExact : Match::kContains;
}

}  // namespace

sandbox::CommandPolicy command_policy(const profiles::Profile& profile, bool guard) {
  sandbox::CommandPolicy rules{.guard = guard};
  for (const profiles::DeniedCommand& rule : profile.denied_commands) {
    rules.denied.push_back({rule.program, rule.args, match_of(rule), rule.origin.to_string()});
  }
  rules.allow = profiles::guard_entries(profile);
  return rules;
}

void plan_commands(const Setting& setting, sandbox::Launch& launch, Variables& variables) {
  // The user's persistent wrappers then leave the decision to us, as sudo cannot work inside.
  if (setting.containment != sandbox::Containment::kNone) variables["STASHBASE_SANDBOX"] = "1";
  sandbox::CommandPolicy rules = command_policy(setting.profile, setting.options.guard);
  if (!rules.guard && rules.denied.empty()) return;
  const std::string path = variables.contains("PATH") ? variables["PATH"] : kDefaultPath;
  for (std::string_view rest = path; !rest.empty();) {
    rules.search_path.emplace_back(policy::take_until(rest, ':'));
  }
  // Containment does not start without a broker.
  const bool seatbelt = setting.containment == sandbox::Containment::kSeatbelt;
  if (!seatbelt &&
      (setting.containment != sandbox::Containment::kNone || sandbox::can_trap_commands())) {
    launch.command_rules = rules.encode();
    return;
  }
  variables["PATH"] = sandbox::write_wrappers(setting.runtime_folder, rules).native() + ':' + path;
  if (seatbelt) return;  // Its own note says so.
  cli::warn(
      "system calls cannot be supervised here, so commands are restricted by wrappers on PATH, "
      "which a full path gets round.");
}

}  // namespace stashbase::launcher
