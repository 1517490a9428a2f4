#include "policy/region.h"

#include <algorithm>
#include <set>

#include "policy/path.h"

namespace stashbase::policy {
namespace {

using Kind = HostPattern::Kind;

// Aligning recurses once for each character.
constexpr std::size_t kLongestAligned = 4096;

bool covers_name(const HostPattern& wide, const HostPattern& narrow) {
  if (wide.kind == Kind::kAny) return true;
  if (narrow.kind == Kind::kAny) return false;
  if (wide.kind == narrow.kind && wide.name == narrow.name) return true;
  return wide.kind == Kind::kSubdomains && wide.matches_host(narrow.name);
}

// Whether two paths agree up to the first wildcard of either.
template <typename Iterator>
bool ends_agree(Iterator a, const Iterator& a_end, Iterator b, const Iterator& b_end) {
  for (; a != a_end && b != b_end && *a == *b; ++a, ++b) {
    if (*a == kWildcard) return true;
  }
  if (a == a_end && b == b_end) return true;
  return (a != a_end && *a == kWildcard) || (b != b_end && *b == kWildcard);
}

// Finds every way to lay two patterns over each other.
class Alignments {
 public:
  Alignments(std::string_view a, std::string_view b, Budget& budget) : budget_(budget) {
    if (a.size() + b.size() > kLongestAligned) throw SearchLimit();
    align(a, b);
  }
  const std::set<std::string>& found() const { return found_; }

 private:
  void align(std::string_view a, std::string_view b) {
    budget_.spend(4);
    if (a.empty() && b.empty()) {
      budget_.spend(200 + 4 * path_.size());
      if (path_ == "/" || !path_.ends_with('/')) found_.insert(path_);
      return;
    }
    if (!a.starts_with(kWildcard)) std::swap(a, b);
    if (!a.starts_with(kWildcard)) {
      if (!a.empty() && b.starts_with(a[0])) emit(a[0], a.substr(1), b.substr(1));
    } else if (b.starts_with(kWildcard)) {
      emit(kWildcard, a.substr(1), b);
      emit(kWildcard, a, b.substr(1));
    } else {
      align(a.substr(1), b);
      if (!b.empty()) emit(b[0], a, b.substr(1));
    }
  }

  void emit(char c, std::string_view a, std::string_view b) {
    // No reading of a path has a doubled slash.
    if (c == '/' && path_.ends_with('/')) return;
    const std::size_t size = path_.size();
    if (c != kWildcard || !path_.ends_with(kWildcard)) path_ += c;
    align(a, b);
    path_.resize(size);
  }

  Budget& budget_;
  std::string path_;
  std::set<std::string> found_;
};

}  // namespace

bool host_covers(const HostPattern& wide, const HostPattern& narrow) {
  return (wide.port == 0 || wide.port == narrow.port) && covers_name(wide, narrow);
}

bool hosts_overlap(const HostPattern& a, const HostPattern& b) {
  return (a.port == 0 || b.port == 0 || a.port == b.port) &&
         (covers_name(a, b) || covers_name(b, a));
}

bool may_match_alike(std::string_view a, std::string_view b) {
  return ends_agree(a.rbegin(), a.rend(), b.rbegin(), b.rend()) &&
         ends_agree(a.begin(), a.end(), b.begin(), b.end());
}

bool Region::covers(const Region& other) const {
  return (method.empty() || method == other.method) && glob_matches(path, other.path) &&
         host_covers(host, other.host);
}

bool Region::may_overlap(const Region& other) const {
  return may_match_alike(path, other.path) &&
         (method.empty() || other.method.empty() || method == other.method) &&
         hosts_overlap(host, other.host);
}

std::vector<Region> Region::common_with(const Region& other, Budget& budget) const {
  if (!may_overlap(other)) return {};
  Region common{covers_name(host, other.host) ? other.host : host,
                method.empty() ? other.method : method};
  common.host.port = std::max(host.port, other.host.port);
  const bool is_wider = glob_matches(path, other.path);
  if (is_wider || glob_matches(other.path, path)) {
    common.path = is_wider ? other.path : path;
    return {common};
  }
  const Alignments alignments(path, other.path, budget);
  std::vector<Region> regions;
  for (const std::string& aligned : alignments.found()) {
    regions.push_back({common.host, common.method, aligned});
  }
  std::ranges::sort(regions, {}, [](const Region& region) {
    return std::pair(-std::ranges::count(region.path, kWildcard), std::string_view(region.path));
  });
  return regions;
}

std::string Region::path_with(std::string_view filler) const {
  std::string text;
  for (const char& c : path) text += c == kWildcard ? filler : std::string_view(&c, 1);
  return text;
}

}  // namespace stashbase::policy
