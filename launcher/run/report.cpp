#include "launcher/run/report.h"

#include <fmt/format.h>

#include "launcher/cli/terminal.h"

namespace stashbase::launcher {
namespace {

std::string listed(const std::vector<std::string>& names) {
  return policy::printable(fmt::to_string(fmt::join(names, ", ")));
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
  if (!contained) {
    cli::warn("with --no-sandbox, the agent can read your files and go around the proxy.");
  }
}

void show_summary(const proxy::audit::Summary& summary) {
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
}

}  // namespace stashbase::launcher
