#include "launcher/sandbox/own_home.h"

#include <algorithm>
#include <map>

#include "launcher/sandbox/files.h"

namespace stashbase::sandbox {

namespace fs = std::filesystem;

void move_home(Launch& launch, const fs::path& own_home,
               const std::function<bool(const fs::path&)>& is_closed) {
  const auto variable = std::ranges::find_if(
      launch.environment, [](const std::string& entry) { return entry.starts_with("HOME=/"); });
  if (variable == launch.environment.end()) return;
  const fs::path home = (fs::path(variable->substr(5)) / "").lexically_normal().parent_path();
  std::error_code error;
  const fs::path real_home = fs::weakly_canonical(home, error);
  if (!is_closed(real_home)) return;

  std::map<fs::path, fs::path> links;  // Sorted, a folder comes before what is in it.
  for (const Area& area : launch.areas) {
    const fs::path& top = is_within(area.path, home) ? home : real_home;
    if (!is_within(area.path, top) || area.path == top) continue;
    const bool is_hosts = area.kind == Area::Kind::kReadOnly || area.kind == Area::Kind::kReadWrite;
    if (is_hosts && !status_of(area.path)) continue;
    links[own_home / area.path.lexically_relative(top)] = is_hosts ? area.path : area.source;
  }
  for (const RuntimeFile& file : launch.files) {
    for (const fs::path& path : file.shown_at) {
      if (path.parent_path() == home) write_file(own_home / path.filename(), file.content);
    }
  }
  fs::path last_link;
  for (const auto& [link, target] : links) {
    if (!last_link.empty() && is_within(link, last_link)) continue;
    fs::create_directories(target.empty() ? link : link.parent_path());
    if (target.empty()) continue;
    fs::create_symlink(target, link, error);  // A masked file may have the name.
    last_link = link;
  }
  for (std::string& entry : launch.environment) {
    const std::size_t start = entry.find('=') + 1;
    const fs::path value = entry.substr(start);
    if (entry.find(':') != std::string::npos || !is_within(value, home)) continue;
    if (!is_closed(fs::weakly_canonical(value, error))) continue;
    entry.replace(start, home.native().size(), own_home.native());
  }
}

}  // namespace stashbase::sandbox
