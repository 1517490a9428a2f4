#include "profiles/parse_mcp.h"

namespace stashbase::profiles {

void parse_mcp_servers(const Value& servers, const Folders&, Profile&) {
  if (!servers.is_empty()) servers.report_name(kNotSupportedYet);
}

}  // namespace stashbase::profiles
