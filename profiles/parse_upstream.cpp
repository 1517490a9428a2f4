#include "profiles/parse_upstream.h"

#include <set>

#include "profiles/parse_containment.h"
#include "profiles/parse_rules.h"

namespace stashbase::profiles {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> paths_in(const Value& list, const Folders& folders) {
  std::vector<fs::path> paths;
  for (const Value& element : list.list()) {
    if (auto path = path_in(element, folders)) paths.push_back(std::move(*path));
  }
  return paths;
}

std::vector<Upstream::Resolve> resolve_in(const Table& table) {
  std::vector<Upstream::Resolve> entries;
  std::set<std::string> seen;
  for (const Value& entry : table.rest()) {
    const auto from = policy::parse_authority(policy::trimmed(entry.name()), 0);
    if (!from || from->port == 0) {
      entry.report_name(
          "expected a host and port in quotes, as in \"api.example.com:443\" = "
          "\"127.0.0.1:8443\".");
      continue;
    }
    if (!seen.insert(from->to_string()).second)
      entry.report_name("this host and port are listed twice. Remove one.");
    const auto text = entry.text();
    if (!text) continue;
    const auto to = policy::parse_authority(*text, from->port);
    if (to && policy::parse_address(to->host)) {
      entries.push_back({*from, *to});
    } else {
      entry.report(
          "expected an IP address with an optional port, such as \"127.0.0.1:8443\" or "
          "\"[::1]:8443\".");
    }
  }
  return entries;
}

std::string proxy_in(const Value& value) {
  const auto text = value.text();
  if (!text) return {};
  std::string lower = policy::lowered(*text);
  if (lower == Upstream::kDirect) return lower;
  if (!lower.starts_with("http://")) {
    value.report(R"(expected an http:// URL such as "http://proxy.example.com:3128", or "none".)");
  }
  return std::string(*text);
}

Upstream::ClientCertificate client_certificate_in(Table& table, const Folders& folders) {
  Upstream::ClientCertificate entry;
  if (const auto hosts = table.require("hosts", R"(["api.example.com"])")) {
    for (policy::Rule& rule : RuleParser().hosts(*hosts, policy::Action::kAllow)) {
      std::ranges::move(rule.hosts, std::back_inserter(entry.hosts));
    }
  }
  if (const auto value = table.require("certificate", R"("client.pem")"))
    entry.certificate = path_in(*value, folders).value_or("");
  const auto key = table.take("key");
  entry.key = key ? path_in(*key, folders).value_or("") : entry.certificate;
  table.refuse_the_rest();
  return entry;
}

}  // namespace

void parse_upstream(Table& table, const Folders& folders, Upstream& upstream) {
  if (const auto list = table.take("ca_files")) upstream.ca_files = paths_in(*list, folders);
  if (const auto value = table.take("resolve")) {
    if (const auto entries = value->table()) upstream.resolve = resolve_in(*entries);
  }
  if (const auto value = table.take("proxy")) upstream.proxy = proxy_in(*value);
  if (const auto list = table.take("client_certificates")) {
    for (const Value& element : list->tables()) {
      if (auto entry = element.table())
        upstream.client_certificates.push_back(client_certificate_in(*entry, folders));
    }
  }
  table.refuse_the_rest();
}

}  // namespace stashbase::profiles
