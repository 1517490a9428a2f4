#pragma once

#include <ctime>
#include <string>
#include <vector>

#include "launcher/sandbox/command_policy.h"
#include "launcher/sandbox/executable.h"
#include "launcher/sandbox/files.h"

namespace stashbase::sandbox {

// The files that a policy's programs are at the start of a run, to know them under other names.
class InstalledTools {
 public:
  explicit InstalledTools(const CommandPolicy& policy);

  // The programs that this file is, or is a hard link to or a copy of.
  std::vector<std::string> names_of(const Executable& executable) const;

 private:
  struct Tool {
    std::string name;
    Executable executable;
    FileIdentity folder;
  };

  void add(const std::string& name, const std::filesystem::path& path);
  bool is_sibling(const Tool& tool, const Executable& other) const;

  std::vector<Tool> tools_;
  timespec start_{};
};

}  // namespace stashbase::sandbox
