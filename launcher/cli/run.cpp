#include "launcher/run/run.h"

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"

namespace stashbase::cli {
namespace {

int run(const Arguments& arguments) {
  arguments.refuse_together("--sandbox", "--no-sandbox");
  return launcher::run_agent({
      .profile = selected_profile(arguments),
      .command = arguments.operands,
      .contained = !arguments.has("--no-sandbox"),
      .trust_proxy_ca = arguments.has("--trust-proxy-ca"),
      .proxy_port = arguments.number("--proxy-port", 1, 65535).value_or(0),
  });
}

}  // namespace

Command run_command() {
  return {
      .name = "agent run",
      .summary = "Run an agent in the sandbox, with placeholders for its secrets",
      .options = with_profile_options({
          {"--sandbox", "", "Insist on containment"},
          {"--no-sandbox", "", "Use the proxy alone, without containment"},
          {"--trust-proxy-ca", "", "Add the run's CA to the trust store that the agent sees"},
          {"--proxy-port", "PORT", "The proxy's port; by default a free one"},
      }),
      .operand = {Operand::Kind::kCommand, "COMMAND", "The agent; by default your shell"},
      .examples = {{"Run Codex with the built-in profile", "stashbase agent run -- codex"}},
      .run = run,
  };
}

}  // namespace stashbase::cli
