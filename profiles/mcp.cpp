#include "profiles/mcp.h"

#include "policy/api/mcp.h"
#include "profiles/variable_names.h"

namespace stashbase::profiles {

std::string McpServer::Variable::to_string() const {
  if (!binding.empty()) return name + "=(the placeholder of " + binding + ')';
  return name + '=' + (looks_secret(name, value) ? "(hidden)" : policy::shell_quoted(value));
}

std::string McpServer::header_value(std::string_view placeholder) const {
  constexpr std::string_view kValue = "{value}";
  std::string value = value_template;
  const std::size_t at = value.find(kValue);
  return at == std::string::npos ? "" : value.replace(at, kValue.size(), placeholder);
}

std::vector<policy::Rule> McpServer::gate(const policy::HostPattern& host,
                                          const std::vector<policy::PathPattern>& paths) const {
  policy::Rule rest{.hosts = {host}, .paths = paths, .origin = origin};
  rest.origin.key += ".allow_tools";
  rest.terms = std::make_shared<policy::Terms>(policy::Terms{.operations = {policy::kMcpCall}});
  std::vector<policy::Rule> rules;
  for (policy::Rule rule : tools) {
    rule.hosts = {host};
    rule.paths = paths;
    (rule.action == policy::Action::kDeny ? rules : rest.unless).push_back(std::move(rule));
  }
  rules.push_back(std::move(rest));
  return rules;
}

}  // namespace stashbase::profiles
