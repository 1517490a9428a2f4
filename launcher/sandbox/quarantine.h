#pragma once

#include <filesystem>
#include <optional>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// Takes what has appeared under a reserved name out of the project, and loses none of it.
class Quarantine {
 public:
  // Before the first mount: it keeps the only writable view of the host that the agent lacks.
  Quarantine();

  // Moves the file, folder or symlink at `path`, above which there is no symlink, into `folder`.
  // If that is empty or on another file system, it gets a harmless name where it is. Returns
  // its new path, or nothing if it could not be moved.
  std::optional<std::filesystem::path> take(const std::filesystem::path& path,
                                            const std::filesystem::path& folder) const;

 private:
  Descriptor open_folder(const std::filesystem::path& path) const;
  Descriptor make_folder(const std::filesystem::path& path) const;

  Descriptor host_;
};

}  // namespace stashbase::sandbox
