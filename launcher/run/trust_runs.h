#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/run/trust_times.h"
#include "profiles/find.h"
#include "proxy/net/descriptor.h"

// When agents ran, and how the profiles around them read when they started.
namespace stashbase::launcher::trust {

struct Run {
  Period period;
  std::filesystem::path project;
  std::vector<std::filesystem::path> profile_folders;  // a profile that appears in one is noticed
  std::map<std::filesystem::path, std::string> hashes;
};

// A run of this process. The store shows it as going until finish(), or until the process is gone.
class OwnRun {
 public:
  OwnRun(const profiles::Folders& folders, const profiles::ProfileText& profile);

  // Call before the agent starts.
  void start() const;
  // Call once nothing of the agent is left. Returns the profiles that changed.
  std::vector<std::filesystem::path> finish() const;

 private:
  profiles::Folders folders_;
  Run run_;
  std::filesystem::path stored_;
  proxy::Descriptor lock_;
};

class History {
 public:
  // Finishes the runs whose launchers were killed: they count as lasting until now.
  explicit History(const profiles::Folders& folders);

  // Whether a run that is still going began with `file` reading otherwise than `hash`.
  bool is_changing(const std::filesystem::path& file, std::string_view hash) const;
  const std::vector<Run>& going() const { return going_; }
  // Of all runs. Its cost grows with their number, so it is for a text that is new.
  std::vector<Period> periods() const;

 private:
  const profiles::Folders& folders_;
  std::vector<Run> going_;
};

}  // namespace stashbase::launcher::trust
