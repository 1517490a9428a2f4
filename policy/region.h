#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "policy/host.h"

namespace stashbase::policy {

class SearchLimit : public std::runtime_error {
 public:
  SearchLimit() : std::runtime_error("the search reached its limit") {}
};

// Bounds an analysis by its steps, not by the clock, so that every machine gives the same answer.
class Budget {
 public:
  // Throws SearchLimit once it is used up.
  void spend(std::size_t steps) {
    spent_ += steps;
    if (spent_ > kSteps) throw SearchLimit();
  }

 private:
  static constexpr std::size_t kSteps = 400'000'000;  // about a second or two
  std::size_t spent_ = 0;
};

bool host_covers(const HostPattern& wide, const HostPattern& narrow);
bool hosts_overlap(const HostPattern& a, const HostPattern& b);
// Whether two patterns with kWildcard may match the same text. It never says no in error.
bool may_match_alike(std::string_view a, std::string_view b);

// The requests that one host pattern, one method and one path pattern match, through one lens.
//
// A region has a typical request: the one with a label, port, method and path text that no rule
// names wherever the region leaves them open. A rule matches it only if it covers the whole
// region, so one look at the covering rules stands for all requests that no narrower rule matches.
struct Region {
  HostPattern host;
  std::string method;  // empty: any
  std::string path;    // starts with "/"; kWildcard stands for "*"

  bool operator==(const Region&) const = default;
  bool covers(const Region& other) const;
  // Quick. It may say yes to regions that have nothing in common, and never says no in error.
  bool may_overlap(const Region& other) const;
  // Regions whose union is what the two have in common, the most general first.
  std::vector<Region> common_with(const Region& other, Budget& budget) const;
  // The path with `filler` for each wildcard.
  std::string path_with(std::string_view filler) const;
};

}  // namespace stashbase::policy
