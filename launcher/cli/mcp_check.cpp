#include <fmt/core.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/mcp/handover.h"
#include "launcher/mcp/judge.h"

namespace stashbase::cli {
namespace {

namespace json = boost::json;

int check(const Arguments& arguments) {
  const auto profile =
      profiles::load_profile(selected_profile(arguments), profiles::Folders::from_environment());
  const auto& server = launcher::mcp::server_named(arguments.operands[0], profile.mcp_servers);
  const std::string_view tool = policy::trimmed(arguments.operands[1]);
  // They are judged as written: a repeated key would not outlast parsing.
  const std::string given = arguments.value("--arguments").value_or("{}");
  std::error_code malformed;
  if (!json::parse(given, malformed, {}, {.max_depth = 256}).is_object())
    throw std::invalid_argument(R"(--arguments takes a JSON object, such as '{"draft": true}'.)");
  const auto refusal =
      launcher::mcp::Judge(server, profile)
          .refusal_of(fmt::format(
              R"({{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{{"name":{},"arguments":{}}}}})",
              json::serialize(json::string(tool)), given));

  const std::string message =
      refusal ? refusal->text : fmt::format("{} may be called", policy::printable(tool));
  const json::object result = {{"server", server.name},
                               {"tool", tool},
                               {"decision", refusal ? "deny" : "allow"},
                               {"code", refusal ? refusal->code : "allowed"},
                               {"message", message}};
  print(arguments.has("--json")
            ? json::serialize(result) + '\n'
            : fmt::format("{}: {}.\n",
                          refusal ? styled(Style::kBad, "Denied") : styled(Style::kGood, "Allowed"),
                          message));
  return refusal ? 1 : 0;
}

}  // namespace

Command mcp_check_command() {
  return {
      .name = "agent mcp check",
      .summary = "Say whether a tool may be called, without calling it",
      .options =
          with_profile_choice({{"--arguments", "JSON", "The call's arguments; {} by default"}}),
      .operand = {Operand::Kind::kPair, "SERVER NAME",
                  "A server of the profile, and a tool's name"},
      .examples =
          {{"Check a tool", "stashbase agent mcp check tracker search --profile team"},
           {"Check its arguments too",
            R"(stashbase agent mcp check tracker create_issue --arguments '{"team": "web"}')"}},
      .run = check,
  };
}

}  // namespace stashbase::cli
