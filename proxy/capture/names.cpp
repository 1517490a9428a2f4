#include "proxy/capture/names.h"

#include "policy/host.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kMaxNames = (std::size_t{1} << 17) - 2;

}  // namespace

std::optional<Ipv4> Names::address_of(const std::string& name) {
  if (names_.size() == kMaxNames && !numbers_.contains(name)) return std::nullopt;
  const auto [entry, added] = numbers_.emplace(name, names_.size() + 1);
  if (added) names_.push_back(&entry->first);
  const auto byte = [](std::size_t bits) { return static_cast<unsigned char>(bits); };
  return Ipv4{198, byte(18 + (entry->second >> 16)), byte(entry->second >> 8), byte(entry->second)};
}

void Names::restore(std::string& host) const {
  const auto address = host.starts_with("198.") ? policy::parse_address(host) : std::nullopt;
  if (!address) return;
  const Ipv4 four{(*address)[12], (*address)[13], (*address)[14], (*address)[15]};
  const std::size_t number = (four[1] & 1U) << 16 | four[2] << 8U | four[3];
  if (is_made_up(four) && number >= 1 && number <= names_.size()) host = *names_[number - 1];
}

}  // namespace stashbase::proxy
