#include <fmt/core.h>

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/run/command_rules.h"
#include "launcher/sandbox/command_wrappers.h"
#include "policy/guard/invocation.h"

namespace stashbase::cli {
namespace {

using policy::printable;

sandbox::CommandLine asked_line(const Arguments& arguments) {
  const std::string given = arguments.value("--command").value_or("");
  const std::string name = std::filesystem::path(policy::trimmed(given)).filename();
  if (name.empty() || name.find_first_of(" \t") != std::string::npos) {
    throw std::invalid_argument(
        "--command takes one program's name, and its arguments follow --, as in "
        "--command git -- push --force.");
  }
  sandbox::CommandLine line{name};
  line.insert(line.end(), arguments.operands.begin(), arguments.operands.end());
  return line;
}

// What may block the program with other arguments.
std::vector<std::string> restrictions_on(const std::string& name, const profiles::Profile& profile,
                                         bool guard) {
  std::vector<std::string> found;
  for (const profiles::DeniedCommand& rule : profile.denied_commands) {
    if (rule.program != name || rule.match == profiles::DeniedCommand::Match::kAny) continue;
    found.push_back(printable(rule.origin.to_string() + " denies " + rule.to_string()));
  }
  if (guard && !policy::guard::tool_of(name).empty()) {
    found.emplace_back("the guard blocks what is not read-only: see stashbase guard list");
  }
  return found;
}

int check_command(const Arguments& arguments) {
  const sandbox::CommandLine line = asked_line(arguments);
  if (const auto folder = arguments.value("--wrapped")) sandbox::run_wrapped(*folder, line);

  const profiles::Profile profile =
      profiles::load_profile(selected_profile(arguments), profiles::Folders::from_environment());
  const bool guard = !arguments.has("--no-guard");
  const auto block = launcher::command_policy(profile, guard).judge(std::span(&line, 1));
  const std::vector<std::string> restrictions = restrictions_on(line.front(), profile, guard);
  const bool restricted = block || !restrictions.empty();
  const bool trapped = sandbox::can_trap_commands();

  if (arguments.has("--json")) {
    const char* means = trapped ? "os" : "path_wrapper";
    boost::json::object json{
        {"command", printable(line.front())},
        {"profile", printable(profile.name)},
        {"allowed", !block},
        {"denied", block.has_value()},
        {"enforcement", restricted ? means : "none"},
        {"restrictions", boost::json::array(restrictions.begin(), restrictions.end())}};
    if (block) {
      json.insert({{"reason", block->reason}, {"rule", block->rule}, {"message", block->advice}});
    }
    print(boost::json::serialize(json) + '\n');
    return 0;
  }
  std::string text =
      fmt::format("{} {} under profile {}\n",
                  block ? styled(Style::kBad, "DENIED") : styled(Style::kGood, "ALLOWED"),
                  printable(line.front()), printable(profile.name));
  if (block) text += "  " + block->advice + '\n';
  for (const std::string& restriction : restrictions) text += "  Restricted: " + restriction + '\n';
  if (restricted) {
    text += trapped ? "  Enforced by the operating system (seccomp), whatever the path.\n"
                    : "  Enforced by a PATH wrapper only, as system calls cannot be supervised "
                      "here.\n";
  }
  print(text);
  return 0;
}

}  // namespace

Command agent_command_command() {
  return {
      .name = "agent command",
      .summary = "Say whether a profile lets the agent run a program, and what enforces it",
      .options = with_profile_options({
          {"--command", "PROGRAM", "The program's name or path"},
          {"--no-guard", "", "As in a run with --no-guard"},
          {.name = "--wrapped", .value = "DIR", .help = "Act as a run's wrapper", .hidden = true},
      }),
      .operand = {Operand::Kind::kCommand, "ARGUMENTS", "The program's arguments"},
      .examples = {{"Check a program", "stashbase agent command --command curl"},
                   {"Check it with arguments",
                    "stashbase agent command --command terraform -- apply"}},
      .run = check_command,
  };
}

}  // namespace stashbase::cli
