#include "proxy/capture/dns.h"

#include "policy/host.h"

namespace stashbase::proxy {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kHeaderSize = 12;
constexpr std::size_t kMaxLabel = 63;
constexpr char kAnswerOrOpcode = '\xf8';
constexpr char kAuthoritativeAnswer = '\x84';
constexpr char kRecursionDesired = '\x01';
constexpr char kRecursionAvailable = '\x80';
constexpr char kNoSuchName = '\x03';
constexpr auto kOneQuestion = "\0\1"sv;
constexpr auto kInternetIpv4 = "\0\1\0\1"sv;
// The question's name, type A, class IN, an hour to live, four bytes.
constexpr auto kRecordHead = "\xc0\x0c\0\1\0\1\0\0\x0e\x10\0\4"sv;

}  // namespace

std::optional<DnsQuery> parse_dns_query(std::string_view packet) {
  if (packet.size() < kHeaderSize || (packet[2] & kAnswerOrOpcode) != 0 ||
      packet.substr(4, 2) != kOneQuestion) {
    return std::nullopt;
  }
  std::string name;
  std::size_t at = kHeaderSize;
  while (at < packet.size() && packet[at] != 0) {
    const std::size_t length = static_cast<unsigned char>(packet[at]);
    if (length > kMaxLabel) return std::nullopt;
    name.append(packet.substr(at + 1, length)) += '.';
    at += length + 1;
  }
  const std::size_t end = at + 1 + kInternetIpv4.size();
  if (end > packet.size()) return std::nullopt;
  const auto host = policy::parse_authority(name, 0);
  return DnsQuery{host ? host->host : "", packet.substr(at + 1).starts_with(kInternetIpv4),
                  packet.substr(0, end)};
}

std::string dns_answer(const DnsQuery& query, const std::optional<Ipv4>& address) {
  std::string packet(query.echo);
  packet[2] = static_cast<char>(kAuthoritativeAnswer | (packet[2] & kRecursionDesired));
  packet[3] = static_cast<char>(kRecursionAvailable | (address ? 0 : kNoSuchName));
  packet.replace(6, 6, 6, '\0');
  if (address && query.wants_ipv4) {
    packet[7] = 1;
    packet.append(kRecordHead).append(address->begin(), address->end());
  }
  return packet;
}

}  // namespace stashbase::proxy
