#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proxy/capture/names.h"

// As much of DNS (RFC 1035) as a resolver needs that asks nobody.
namespace stashbase::proxy {

struct DnsQuery {
  std::string name;  // in canonical form; empty if it is no host's name
  bool wants_ipv4 = false;
  std::string_view echo;  // the header and question
};

// Nothing for a packet that deserves no answer.
std::optional<DnsQuery> parse_dns_query(std::string_view packet);

// Without an address, the name does not exist.
std::string dns_answer(const DnsQuery& query, const std::optional<Ipv4>& address);

}  // namespace stashbase::proxy
