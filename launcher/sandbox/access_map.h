#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "launcher/sandbox/landlock.h"
#include "launcher/sandbox/own_home.h"
#include "launcher/sandbox/sandbox.h"

namespace stashbase::sandbox {

enum class Permission : std::uint8_t { kNone, kRead, kWrite };

// What a launch lets the agent do with each of the host's paths, for the Landlock back end.
// Paths that it is asked about are absolute, and pass no symlink.
class AccessMap {
 public:
  // Throws, with the fix, if a protected file has another name.
  AccessMap(const Launch& launch, const std::filesystem::path& runtime_folder);

  Permission at(const std::filesystem::path& path) const;
  // Whether a path below this one has a rule of its own, which moving this one would shed.
  bool leads_to_rule(const std::filesystem::path& path) const;
  // The file to show in place of this one, or empty.
  std::filesystem::path replacement(const std::filesystem::path& path) const;

  // A Landlock rule holds for all below its folder. So a folder gets only what everything in it may
  // have, its entries get the reading that this leaves out, and the rest is left to the broker.
  void compile(const Ruleset& rules) const { compile(rules, "/", root_, {}, Permission::kNone); }
  // The topmost writable folders with something hidden below: only the broker reads what is new.
  const std::vector<std::filesystem::path>& mixed_folders() const { return mixed_; }
  bool needs_broker_to_read() const { return !mixed_.empty() || replaces_; }

 private:
  struct Node {
    std::optional<Permission> area;
    Permission limit = Permission::kWrite;
    bool is_own = false;  // The limits of the folders above do not apply.
    std::filesystem::path replacement;
    std::map<std::filesystem::path, Node> children;
  };
  // What a path inherits from the nodes on the way to it.
  struct Standing {
    Permission area = Permission::kWrite;
    Permission limit = Permission::kWrite;

    Standing entering(const Node& node) const;
    Permission access() const { return std::min(area, limit); }
  };

  Node& add(const std::filesystem::path& path);
  void add_own(const std::filesystem::path& path, Permission access);
  void add_area(const Area& area);
  void add_stand_in(const Area& area);
  void protect(const std::filesystem::path& path, Permission limit, bool checks_links = true);
  void replace(const std::filesystem::path& path, const std::filesystem::path& replacement);
  void find_mixed(const std::filesystem::path& path, const Node& node, Standing above);
  const Node* find(const std::filesystem::path& path, Standing& standing) const;
  static Permission least(const Node& node, Standing above);
  static void compile(const Ruleset& rules, const std::filesystem::path& path, const Node& node,
                      Standing above, Permission granted);

  Node root_;
  std::vector<std::filesystem::path> mixed_;
  bool replaces_ = false;
};

}  // namespace stashbase::sandbox
