#include "policy/host.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "policy/text.h"

namespace stashbase::policy {
namespace {

constexpr std::size_t kMaxName = 253;
constexpr std::size_t kMaxLabel = 63;
constexpr std::size_t kIpv4Offset = 12;

struct Range {
  std::string_view first;
  int bits;
  Reach reach;
};
// The first range that holds an address decides. Clouds keep their metadata services at the
// single addresses.
constexpr Range kRanges[] = {
    {"0.0.0.0", 8, Reach::kLocal},        {"127.0.0.0", 8, Reach::kLocal},
    {"169.254.0.0", 16, Reach::kLocal},   {"100.100.100.200", 32, Reach::kLocal},
    {"168.63.129.16", 32, Reach::kLocal}, {"192.0.0.192", 32, Reach::kLocal},
    {"224.0.0.0", 3, Reach::kLocal},      {"10.0.0.0", 8, Reach::kPrivate},
    {"172.16.0.0", 12, Reach::kPrivate},  {"192.168.0.0", 16, Reach::kPrivate},
    {"100.64.0.0", 10, Reach::kPrivate},  {"192.0.0.0", 24, Reach::kPrivate},
    {"198.18.0.0", 15, Reach::kPrivate},  {"::", 96, Reach::kLocal},
    {"fe80::", 10, Reach::kLocal},        {"ff00::", 8, Reach::kLocal},
    {"fd00:ec2::", 32, Reach::kLocal},    {"fd20:ce::254", 128, Reach::kLocal},
    {"fc00::", 7, Reach::kPrivate},       {"fec0::", 10, Reach::kPrivate},
    {"64:ff9b:1::", 48, Reach::kPrivate},
};

Address ipv4_at(const unsigned char* bytes) {
  Address address{};
  address[10] = address[11] = 0xff;
  std::copy_n(bytes, 4, &address[kIpv4Offset]);
  return address;
}

bool is_name(std::string_view name) {
  if (name.empty() || name.size() > kMaxName || name.back() == '.') return false;
  const auto allowed = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  std::string_view label;
  while (!name.empty()) {
    label = take_until(name, '.');
    if (label.empty() || label.size() > kMaxLabel || !std::ranges::all_of(label, allowed)) {
      return false;
    }
  }
  // A name that ends in a number is an address to some resolvers.
  return !std::ranges::all_of(label, is_digit) && !label.starts_with("0x");
}

std::optional<std::uint16_t> parse_port(std::string_view text) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
  if (error != std::errc{} || end != text.data() + text.size() || port == 0) return std::nullopt;
  return port;
}

[[noreturn]] void refuse_pattern(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (has("@")) throw std::invalid_argument("a host has no user name or password: remove them");
  if (has("/")) {
    if (has("://")) text.remove_prefix(text.find("://") + 3);
    const auto host = parse_authority(take_until(text, '/'), 0);
    throw std::invalid_argument(
        fmt::format("a URL or path stands where a host belongs: write the host alone, as in \"{}\"",
                    host ? host->to_string() : "api.example.com"));
  }
  if (has("*")) {
    throw std::invalid_argument(
        R"(a wildcard must be the whole first label of a name, as in "*.example.com")");
  }
  if (has(",") || has(" ")) {
    throw std::invalid_argument(R"(write each host as a string of its own: ["a.test", "b.test"])");
  }
  if (std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; })) {
    throw std::invalid_argument("a host must be ASCII: write an international name as xn--...");
  }
  throw std::invalid_argument(
      R"(not a host: write a name or address, with a port from 1 to 65535 if needed, as in )"
      R"("api.example.com", "10.0.0.7:8443" or "[fd00::1]")");
}

}  // namespace

std::string Authority::to_string() const {
  std::string text = host.find(':') == std::string::npos ? host : "[" + host + "]";
  return port == 0 ? text : fmt::format("{}:{}", text, port);
}

std::optional<Authority> parse_authority(std::string_view text, std::uint16_t default_port) {
  Authority authority{.port = default_port};
  if (const std::size_t colon = text.rfind(':');
      colon != std::string_view::npos && !text.ends_with(']')) {
    const auto port = parse_port(text.substr(colon + 1));
    if (!port) return std::nullopt;
    authority.port = *port;
    text = text.substr(0, colon);
  }
  const bool bracketed = text.starts_with('[') && text.ends_with(']');
  if (bracketed) text = text.substr(1, text.size() - 2);
  if (bracketed != (text.find(':') != std::string_view::npos)) return std::nullopt;
  if (!bracketed && text.ends_with('.')) text.remove_suffix(1);

  authority.host = lowered(text);
  if (is_name(authority.host)) return authority;
  const auto address = parse_address(text);
  if (!address) return std::nullopt;
  authority.host = to_string(*address);
  return authority;
}

std::optional<Address> parse_address(std::string_view host) {
  if (host.find('\0') != std::string_view::npos) return std::nullopt;
  const std::string text(host);
  Address address{};
  if (inet_pton(AF_INET, text.c_str(), address.data()) == 1) return ipv4_at(address.data());
  if (inet_pton(AF_INET6, text.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

bool is_ipv4(const Address& address) { return address == ipv4_at(&address[kIpv4Offset]); }

std::string to_string(const Address& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  const bool four = is_ipv4(address);
  return inet_ntop(four ? AF_INET : AF_INET6, &address[four ? kIpv4Offset : 0], text.data(),
                   text.size());
}

bool in_range(const Address& address, std::string_view first_text, int bits) {
  const Address first = parse_address(first_text).value_or(Address{});
  if (is_ipv4(first)) bits += 96;
  for (std::size_t i = 0; bits > 0; ++i, bits -= 8) {
    if ((address[i] ^ first[i]) >> std::max(8 - bits, 0) != 0) return false;
  }
  return true;
}

bool is_loopback(std::string_view host) {
  const auto address = parse_address(host);
  return host == "localhost" || host == "::1" || (address && in_range(*address, "127.0.0.0", 8));
}

Reach reach_of(const Address& address) {
  // NAT64 and 6to4 lead to the IPv4 address inside.
  if (in_range(address, "64:ff9b::", 96)) return reach_of(ipv4_at(&address[kIpv4Offset]));
  if (in_range(address, "2002::", 16)) return reach_of(ipv4_at(&address[2]));
  for (const Range& range : kRanges) {
    if (in_range(address, range.first, range.bits)) return range.reach;
  }
  return Reach::kPublic;
}

HostPattern HostPattern::parse(std::string_view text) {
  text = trimmed(text);
  if (text == "*") return {};
  if (text.starts_with("*:")) {
    if (const auto port = parse_port(text.substr(2))) return {.port = *port};
    refuse_pattern(text.substr(1));
  }
  const bool wildcard = text.starts_with("*.");
  auto authority = parse_authority(text.substr(wildcard ? 2 : 0), 0);
  if (!authority || (wildcard && parse_address(authority->host))) refuse_pattern(text);
  return {wildcard ? Kind::kSubdomains : Kind::kExact, std::move(authority->host), authority->port};
}

bool HostPattern::matches_host(std::string_view host) const {
  if (kind != Kind::kSubdomains) return kind == Kind::kAny || host == name;
  return host.size() > name.size() && host.ends_with(name) &&
         host[host.size() - name.size() - 1] == '.';
}

bool HostPattern::matches(const Authority& authority) const {
  return (port == 0 || port == authority.port) && matches_host(authority.host);
}

Reach HostPattern::reach() const {
  if (kind != Kind::kExact) return Reach::kPublic;
  const bool written_out = name == "localhost" || !is_name(name);
  return written_out ? Reach::kLocal : Reach::kPrivate;
}

std::string HostPattern::to_string() const {
  const char* prefix = kind == Kind::kAny ? "*" : kind == Kind::kSubdomains ? "*." : "";
  return prefix + Authority{name, port}.to_string();
}

}  // namespace stashbase::policy
