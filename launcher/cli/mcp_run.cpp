#include "launcher/cli/mcp_run.h"

#include <cstdlib>
#include <system_error>

#include "launcher/cli/profile_options.h"
#include "launcher/mcp/handover.h"
#include "launcher/mcp/stdio.h"
#include "launcher/platform.h"

namespace stashbase::cli {

profiles::McpServer mcp_server_in_run(std::string_view command, const Arguments& arguments) {
  namespace mcp = launcher::mcp;
  const std::string& name = arguments.operands.front();
  if (const auto servers = mcp::handed_over()) return mcp::server_named(name, *servers);
  if (std::getenv("STASHBASE_SANDBOX") != nullptr) return mcp::server_named(name, {});

  const auto profile =
      profiles::load_profile(selected_profile(arguments), profiles::Folders::from_environment());
  mcp::server_named(name, profile.mcp_servers);
  const std::string self = platform::own_program();
  std::vector<std::string> line = {self, "agent", "run", "--silent", "--sandbox"};
  for (const Option& option : with_profile_choice({})) {
    if (const auto value = arguments.value(option.name))
      line.push_back(std::string(option.name) + '=' + *value);
  }
  line.insert(line.end(), {"--", self, "agent", "mcp", std::string(command)});
  for (const char* flag : {"--json", "--silent"}) {
    if (arguments.has(flag)) line.emplace_back(flag);
  }
  line.insert(line.end(), {"--", name});
  throw std::system_error(mcp::become(std::move(line)), std::generic_category(),
                          "cannot start a run");
}

}  // namespace stashbase::cli
