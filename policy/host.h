#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace stashbase::policy {

// Where a request goes. `host` is a lower-case name without a trailing dot, or an IP address in
// its one canonical spelling (IPv6 without brackets).
struct Authority {
  std::string host;
  std::uint16_t port = 0;

  bool operator==(const Authority&) const = default;
  std::string to_string() const;  // host:port, with brackets around IPv6; the host alone for port 0
};

// Reads host[:port]. Refuses what resolvers read in more than one way, such as 0x7f.1 or
// 2130706433.
std::optional<Authority> parse_authority(std::string_view text, std::uint16_t default_port);

// An IPv6 address, or an IPv4 address mapped into IPv6 (::ffff:a.b.c.d).
using Address = std::array<unsigned char, 16>;
std::optional<Address> parse_address(std::string_view host);
bool is_ipv4(const Address& address);
std::string to_string(const Address& address);
// Whether it shares that many leading bits with the address `first_text`.
bool in_range(const Address& address, std::string_view first_text, int bits);
// Whether a host is "localhost" or a loopback address.
bool is_loopback(std::string_view host);

// How far inward a connection may go. Each level includes those before it.
enum class Reach {
  kPublic,
  kPrivate,
  kLocal,  // loopback, link-local and cloud metadata addresses
};
Reach reach_of(const Address& address);

struct HostPattern {
  enum class Kind { kExact, kSubdomains, kAny };
  Kind kind = Kind::kAny;
  std::string name;        // kSubdomains: the part after "*."
  std::uint16_t port = 0;  // 0: any port

  // Reads "name", "*.name" or "*", each with an optional ":port". Throws std::invalid_argument
  // with the cause and the fix.
  static HostPattern parse(std::string_view text);
  bool matches_host(std::string_view host) const;
  bool matches(const Authority& authority) const;
  // A wildcard reaches public addresses, a name private ones too; local ones must be written out.
  Reach reach() const;
  std::string to_string() const;
  bool operator==(const HostPattern&) const = default;
};

}  // namespace stashbase::policy
