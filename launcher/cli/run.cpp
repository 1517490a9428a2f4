#include "launcher/run/run.h"

#include <fmt/core.h>

#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/seatbelt/plan.h"

namespace stashbase::cli {
namespace {

// Options of Stashbase's that we know in order to say what takes their place.
struct Foreign {
  std::string_view name;
  std::string_view value;
  std::string_view answer;
};
constexpr std::string_view kNoService =
    "needs Stashbase's hosted service. Leave it out: secrets come from the profile's `file`, a "
    "secret's `command`, or your environment.";
constexpr std::string_view kNoDocker =
    "needs Docker. Leave it out: the sandbox is on by default, and uses this machine's tools.";
constexpr std::string_view kNoSsh =
    "is not supported. Install stashbase on that machine, and run it there.";
constexpr Foreign kForeign[] = {
    {"--remote", "", kNoService},
    {"--remote-mode", "MODE", kNoService},
    {"--docker-sandbox", "", kNoDocker},
    {"--docker-image", "IMAGE", kNoDocker},
    {"--docker-dockerfile", "FILE", kNoDocker},
    {"--docker-memory", "SIZE", kNoDocker},
    {"--docker-cpus", "COUNT", kNoDocker},
    {"--ssh", "HOST", kNoSsh},
    {"--remote-dir", "DIR", kNoSsh},
};

std::vector<Option> with_foreign_options(std::vector<Option> own) {
  for (const Foreign& option : kForeign)
    own.push_back({.name = option.name, .value = option.value, .hidden = true});
  return own;
}

int run(const Arguments& arguments) {
  for (const Foreign& option : kForeign) {
    if (arguments.has(option.name))
      throw std::invalid_argument(fmt::format("{} {}", option.name, option.answer));
  }
  const auto config_env = arguments.values("--config-env");
  arguments.refuse_together("--sandbox", "--no-sandbox");
  arguments.refuse_together("--backend", "--no-sandbox");
  arguments.refuse_together("--print-seatbelt", "--no-sandbox");
  arguments.refuse_together("--print-seatbelt", "--worktree");
  const launcher::RunOptions options{
      .profile = selected_profile(arguments),
      .command = arguments.operands,
      .contained = !arguments.has("--no-sandbox"),
      .trust_proxy_ca = arguments.has("--trust-proxy-ca"),
      .backend = arguments.value("--backend").value_or(""),
      .guard = !arguments.has("--no-guard"),
      .worktree = arguments.has("--worktree"),
      .audit_log = arguments.value("--audit-log") != "false",
      .config_env = {config_env.begin(), config_env.end()},
      .proxy_port = arguments.number("--proxy-port", 1, 65535).value_or(0),
  };
  if (!arguments.has("--print-seatbelt")) return launcher::run_agent(options);
  print(seatbelt::preview(options));
  return 0;
}

}  // namespace

Command run_command() {
  return {
      .name = "agent run",
      .summary = "Run an agent in the sandbox, with placeholders for its secrets",
      .options = with_profile_options(with_foreign_options({
          {"--sandbox", "", "Insist on containment"},
          {"--no-sandbox", "", "Use the proxy alone, without containment"},
          {"--backend",
           "NAME",
           "How to contain: landlock gives less, and needs no user namespaces",
           {"native", "landlock"}},
          {"--no-guard", "", "Let cloud tools and package managers run their mutating commands"},
          {"--worktree", "", "Work in a git worktree and branch of the run's own"},
          {"--trust-proxy-ca", "", "Add the run's CA to the trust store that the agent sees"},
          {"--print-seatbelt", "",
           "Print the sandbox profile that macOS would get, and run nothing"},
          {"--proxy-port", "PORT", "The proxy's port; by default a free one"},
          {"--audit-log",
           "BOOL",
           "Whether to keep an audit log; true by default",
           {"true", "false"}},
          {.name = "--config-env",
           .value = "NAME=VALUE",
           .help = "Set a variable that is no secret for the agent",
           .repeatable = true},
      })),
      .operand = {Operand::Kind::kCommand, "COMMAND", "The agent; by default your shell"},
      .examples = {{"Run Codex with the built-in profile", "stashbase agent run -- codex"},
                   {"Run Claude Code with a profile of your own",
                    "stashbase agent run --profile work -- claude"},
                   {"Look around in a shell, as an agent would see it", "stashbase agent run"}},
      .run = run,
  };
}

}  // namespace stashbase::cli
