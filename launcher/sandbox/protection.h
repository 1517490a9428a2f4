#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/layout.h"
#include "launcher/sandbox/path_walk.h"
#include "launcher/sandbox/sandbox.h"

namespace stashbase::sandbox {

// Covers the hidden and read-only paths of a launch with mounts, and keeps them covered: a mount
// falls off when the host replaces the file under it.
class Protection {
 public:
  Protection(const Backstage& backstage, const Places& places, const Launch& launch);

  // Becomes readable when a folder on the way to a protected path may have changed. Ask each time.
  int descriptor() const { return (delay_ ? delay_ : changes_).get(); }
  // Then call this. If it throws, the run must end.
  void refresh();

 private:
  struct Rule {
    // In the order of application: the stricter one lies on top.
    enum class Kind : std::uint8_t { kReadOnly, kReplaced, kHidden };
    Kind kind;
    std::filesystem::path path;
    std::filesystem::path replacement;
  };

  void reveal(const std::filesystem::path& path) const;
  void add_hard_links(const Places& places, const Rule& rule);
  bool read_changes();
  void enforce(const Rule& rule);
  void watch(const std::filesystem::path& path);
  void pin(const Entry& entry) const;
  void cover(const Rule& rule, const Entry& entry) const;

  const Backstage& backstage_;
  std::vector<Rule> rules_;
  Descriptor delay_;  // A timer, until the watches are set.
  Descriptor changes_;
  std::set<std::pair<int, std::string>> watched_names_;  // Each with the watch on its folder.
};

}  // namespace stashbase::sandbox
