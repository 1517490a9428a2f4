#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/quarantine.h"
#include "launcher/sandbox/view.h"

namespace stashbase::sandbox {

// Covers the protected paths of a launch with mounts, and keeps them covered: a mount falls off
// when the host replaces the file under it, and a name that does not exist can have none.
class Protection {
 public:
  Protection(const Backstage& backstage, const View& view, const Quarantine& quarantine,
             Report report)
      : backstage_(backstage), view_(view), quarantine_(quarantine), report_(std::move(report)) {}

  void start(PathWalker& walker, const Places& places, const Launch& launch);
  // Becomes readable when a folder on the way to a protected path may have changed. Ask each time.
  int descriptor() const { return (delay_ ? delay_ : changes_).get(); }
  // Then call this. If it throws, the run must end.
  void refresh();
  // Once the agent's processes have ended: deals with the names that they made last.
  void finish();

 private:
  struct Rule {
    // In the order of application: the stricter one lies on top.
    enum class Kind : std::uint8_t { kPrivate, kReserved, kReadOnly, kReplaced, kHidden };
    Kind kind;
    std::filesystem::path path;
    std::filesystem::path replacement;
    bool was_absent = false;         // At the start.
    std::set<std::string> symlinks;  // Those on the way at the start, if it was absent.
    bool reported = false;
  };

  void add_hard_links(PathWalker& walker, const Places& places);
  bool read_changes();
  void watch(const std::string& path);
  bool check_absent(Rule& rule, const Route& route);
  void enforce(const Rule& rule, const Route& route, std::set<const Entry*>& pinned) const;
  void cover(const Rule& rule, const Entry& entry) const;

  const Backstage& backstage_;
  const View& view_;
  const Quarantine& quarantine_;
  Report report_;
  std::filesystem::path quarantine_folder_;
  std::vector<Rule> rules_;
  Descriptor delay_;  // A timer, until the watches are set.
  Descriptor changes_;
  std::set<std::pair<int, std::string>> watched_names_;  // Each with the watch on its folder.
};

}  // namespace stashbase::sandbox
