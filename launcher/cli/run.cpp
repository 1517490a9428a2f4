#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"

namespace stashbase::cli {
namespace {

int run(const Arguments& arguments) {
  arguments.refuse_together("--sandbox", "--no-sandbox");
  arguments.number("--proxy-port", 1, 65535);
  profiles::load_trusted_profile(selected_profile(arguments),
                                 profiles::Folders::from_environment());
  throw std::runtime_error("this build cannot launch an agent yet.");
}

}  // namespace

Command run_command() {
  return {
      .name = "agent run",
      .summary = "Run an agent in the sandbox, with placeholders for its secrets",
      .options = with_profile_options({
          {"--sandbox", "", "Insist on containment"},
          {"--no-sandbox", "", "Use the proxy alone, without containment"},
          {"--trust-proxy-ca", "", "Add the run's CA to the system's trust store"},
          {"--proxy-port", "PORT", "The proxy's port; by default a free one"},
      }),
      .operand = {Operand::Kind::kCommand, "COMMAND", "The agent; by default your shell"},
      .examples = {{"Run Codex with the built-in profile", "stashbase agent run -- codex"}},
      .run = run,
  };
}

}  // namespace stashbase::cli
