#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/sandbox/layout.h"
#include "launcher/sandbox/path_walk.h"
#include "launcher/sandbox/sandbox.h"

namespace stashbase::sandbox {

// What the agent finds at a path.
enum class Exposure : std::uint8_t {
  kOwn,       // None of the host's files.
  kReadOnly,  // The host's.
  kOverlay,   // The host's, and changes stay inside.
  kWritable,  // The host's.
};

// Mounts the areas of a launch, and knows afterwards what they show.
class View {
 public:
  // An area that lies over a name of the host's, and falls off if the host replaces that.
  struct Cover {
    std::string path;
    std::filesystem::path source;  // Backstage. Empty for a read-only area.
  };

  View(Backstage& backstage, PathWalker& walker, const Places& places, const Launch& launch);

  // For an absolute path without symlinks.
  Exposure exposure(std::string_view path) const;
  const std::vector<Cover>& covers() const { return covers_; }

 private:
  struct Zone {
    Exposure exposure;
    Area::Kind kind = Area::Kind::kEmpty;
    const Entry* on_host = nullptr;
    std::filesystem::path source;  // Backstage.
    bool stands = false;           // The layout has made it.
  };

  void plan(PathWalker& walker, const Places& places, const Launch& launch);
  void add(PathWalker& walker, const Area& area);
  std::filesystem::path find_source(PathWalker& walker, const Area& area) const;
  void mount_zones();
  Descriptor make_tree(Zone& zone);
  void make_way(const Entry& entry) const;
  void pin_own_folders();

  Backstage& backstage_;
  std::map<std::string, Zone, std::less<>> zones_;  // A folder sorts before what it holds.
  std::set<std::string, std::less<>> hidden_;
  std::set<std::string, std::less<>> read_only_;
  std::set<const Entry*> ways_;  // Only while the view is built.
  std::vector<Cover> covers_;
  std::vector<Descriptor> locks_;
};

}  // namespace stashbase::sandbox
