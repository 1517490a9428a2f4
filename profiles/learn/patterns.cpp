#include "profiles/learn/patterns.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <vector>

#include "policy/path.h"
#include "policy/text.h"

namespace stashbase::profiles::learn {
namespace {

using policy::is_digit;
using policy::is_letter;

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kSiblings = 4;
constexpr std::size_t kSiblingsAtTheTop = 8;  // since "/*" is the whole host
constexpr std::size_t kMostCompared = 1000;

bool is_hex(char c) {
  return is_digit(c) || (policy::to_lower(c) >= 'a' && policy::to_lower(c) <= 'f');
}

// 1.2 or v1.2.3, but not v1, which names an API.
bool starts_version(std::string_view text) {
  if (text.starts_with('v')) text.remove_prefix(1);
  const std::size_t dot = text.find_first_not_of("0123456789");
  return dot != 0 && dot != kNone && text[dot] == '.' && dot + 1 < text.size() &&
         is_digit(text[dot + 1]);
}

// A hash, a UUID, or a token that keeps changing between digits and letters.
bool is_opaque(std::string_view text) {
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(text, is_digit));
  const auto hex = static_cast<std::size_t>(std::ranges::count_if(text, is_hex));
  const auto dashes = static_cast<std::size_t>(std::ranges::count(text, '-'));
  if (digits > 0 && hex + dashes == text.size()) return dashes == 0 ? hex >= 7 : hex == 32;
  if (text.size() < 16 ||
      !std::ranges::all_of(text, [](char c) { return is_digit(c) || is_letter(c); })) {
    return false;
  }
  std::size_t changes = 0;
  for (std::size_t i = 1; i < text.size(); ++i)
    changes += is_digit(text[i]) != is_digit(text[i - 1]) ? 1u : 0u;
  return changes >= 4;
}

// What stands before an id is kept: "left-pad-*", "sha256:*", "msg_*".
std::string without_id(std::string_view segment) {
  if (!segment.empty() && std::ranges::all_of(segment, is_digit)) return "*";
  for (std::size_t at = 0; at < segment.size();) {
    const std::string_view rest = segment.substr(at);
    if (starts_version(rest) || is_opaque(rest.substr(0, rest.find('.')))) {
      return std::string(segment.substr(0, at)) + '*';
    }
    at = std::min(segment.find_first_of("-_:@", at), segment.size()) + 1;
  }
  return std::string(segment);
}

std::string without_ids(std::string_view path) {
  path.remove_prefix(1);
  std::string result = '/' + std::string(policy::take_until(path, '/'));
  while (!path.empty()) result += '/' + without_id(policy::take_until(path, '/'));
  return result;
}

// Where the segment of that number starts, or kNone.
std::size_t start_of(std::string_view path, std::size_t segment) {
  std::size_t at = 0;
  for (; segment > 0; --segment) {
    at = path.find('/', at);
    if (at == kNone) return kNone;
    ++at;
  }
  return at;
}

// Paths that differ in this segment alone become one.
void merge_siblings(std::set<std::string>& paths, std::size_t segment) {
  std::map<std::string, std::vector<std::string>> families;
  for (const std::string& path : paths) {
    const std::size_t start = start_of(path, segment);
    if (start == kNone) continue;
    const std::size_t end = std::min(path.find('/', start), path.size());
    families[path.substr(0, start) + '*' + path.substr(end)].push_back(path);
  }
  for (const auto& [pattern, members] : families) {
    if (members.size() < (segment == 1 ? kSiblingsAtTheTop : kSiblings)) continue;
    for (const std::string& member : members) paths.erase(member);
    paths.insert(pattern);
  }
}

void drop_covered(std::set<std::string>& paths) {
  if (paths.size() > kMostCompared) return;
  for (auto path = paths.begin(); path != paths.end();) {
    const bool covered = std::ranges::any_of(paths, [&](const std::string& other) {
      return &other != &*path && policy::glob_matches(other, *path, '*');
    });
    path = covered ? paths.erase(path) : std::next(path);
  }
}

}  // namespace

std::set<std::string> generalise(std::set<std::string> paths, Latitude latitude) {
  constexpr std::size_t kDeepest = 16;
  if (latitude.ids) {
    std::set<std::string> shapes;
    for (const std::string& path : paths) shapes.insert(without_ids(path));
    paths = std::move(shapes);
  }
  // From the end, so that no more is opened than the likeness asks for.
  for (std::size_t segment = kDeepest; latitude.names_from != 0 && segment >= latitude.names_from;
       --segment) {
    merge_siblings(paths, segment);
  }
  drop_covered(paths);
  return paths;
}

}  // namespace stashbase::profiles::learn
