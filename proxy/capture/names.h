#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/text.h"

// Transparent capture, for clients that ignore proxy variables. The sandbox's resolver gives each
// name a made-up address. The sandbox turns a connection to such an address into one to the proxy,
// and sends a CONNECT ahead of the client's bytes.
namespace stashbase::proxy {

using Ipv4 = std::array<unsigned char, 4>;

// 198.18.0.0/15 is set aside for tests of networks, and leads nowhere.
constexpr bool is_made_up(const Ipv4& address) { return address[0] == 198 && address[1] >> 1 == 9; }

// Marks a CONNECT that the client did not send, and whose answer it must not see.
inline constexpr std::string_view kCapturedHeader = "Stashbase-Captured";

class Names {
 public:
  // Nothing once the addresses have run out.
  std::optional<Ipv4> address_of(const std::string& name);
  // Replaces a made-up address by its name.
  void restore(std::string& host) const;

 private:
  policy::TextMap<std::size_t> numbers_;
  std::vector<const std::string*> names_;
};

}  // namespace stashbase::proxy
