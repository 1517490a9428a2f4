#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"
#include "launcher/doctor/checks.h"
#include "launcher/program.h"
#include "policy/text.h"
#include "proxy/audit/log.h"

namespace stashbase::cli {
namespace {

using doctor::Check;
using enum Check::Status;

std::string_view name_of(Check::Status status) {
  constexpr std::string_view kNames[] = {"ok", "warning", "failed", "skipped"};
  return kNames[static_cast<int>(status)];
}

std::string as_text(const doctor::Checks& checks) {
  constexpr Style kStyles[] = {Style::kGood, Style::kStrong, Style::kBad, Style::kFaint};
  std::string text;
  for (const Check& check : checks) {
    const std::string status = fmt::format("{:8}", name_of(check.status));
    text += fmt::format("{} {:12} {}\n", styled(kStyles[static_cast<int>(check.status)], status),
                        check.name, policy::printable(check.detail));
    if (!check.fix.empty())
      text += fmt::format("{:21} Fix: {}\n", "", policy::printable(check.fix));
  }
  return text;
}

std::string as_json(const doctor::Checks& checks, bool passed) {
  const auto quoted = [](std::string_view text) {
    std::string json;
    proxy::audit::append_quoted(json, text);
    return json;
  };
  std::vector<std::string> objects;
  for (const Check& check : checks) {
    objects.push_back(fmt::format(R"({{"name":"{}","status":"{}","detail":{},"fix":{}}})",
                                  check.name, name_of(check.status), quoted(check.detail),
                                  check.fix.empty() ? "null" : quoted(check.fix)));
  }
  return fmt::format("{{\"ok\":{},\"checks\":[{}]}}\n", passed, fmt::join(objects, ","));
}

int run_doctor(const Arguments& arguments) {
  if (arguments.has("--remote")) {
    throw std::invalid_argument(
        "--remote is not supported: it checks Stashbase's hosted proxy. Drop it to check the "
        "proxy on this machine.");
  }
  std::string tool = arguments.operands.empty() ? "" : arguments.operands.front();
  // Any client shows that the proxy works from end to end.
  if (tool.empty() && !launcher::find_program("curl").empty()) tool = "curl";

  doctor::Checks checks = doctor::check_machine();
  if (!tool.empty() && checks.front().status != kOk) {
    checks.push_back({"tool", kSkipped, tool + " is tried only in the sandbox"});
  } else if (!tool.empty()) {
    std::ranges::move(doctor::check_tool(tool), std::back_inserter(checks));
  }
  const bool passed = std::ranges::count(checks, kFailed, &Check::status) == 0;
  print(arguments.has("--json") ? as_json(checks, passed) : as_text(checks));
  return passed ? 0 : 1;
}

}  // namespace

Command doctor_command() {
  return {
      .name = "agent doctor",
      .summary = "Try the sandbox and a tool for real, with no profile, secret or network",
      .options = {{.name = "--remote", .hidden = true}},
      .operand = {Operand::Kind::kOptional, "TOOL", "The program to try; by default curl"},
      .examples = {{"Check this machine", "stashbase agent doctor"},
                   {"See whether Codex works behind the proxy", "stashbase agent doctor codex"}},
      .run = run_doctor,
  };
}

}  // namespace stashbase::cli
