#pragma once

#include <filesystem>
#include <vector>

#include "proxy/net/descriptor.h"

namespace stashbase::proxy::audit {

// Sleeps until files of the audit folder change. Failures throw std::runtime_error.
class FolderWatch {
 public:
  // Creates the folder if no run has yet.
  explicit FolderWatch(std::filesystem::path folder);

  // The files that were written since the last call; empty if any of them may have been.
  std::vector<std::filesystem::path> wait();

 private:
  void start();

  std::filesystem::path folder_;
  Descriptor events_;
};

}  // namespace stashbase::proxy::audit
