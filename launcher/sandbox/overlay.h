#pragma once

#include <filesystem>

#include "launcher/sandbox/mounts.h"

namespace stashbase::sandbox {

struct Overlay {
  Descriptor tree;  // Not yet attached.
  Descriptor lock;  // Keeps other runs out of the changes while it is open.
  bool shows_host = false;
};

// Shows the folder `lower` with the changes that the folder `store` keeps. Either may be empty.
// If the kernel refuses the overlay, the tree holds the changes alone.
Overlay make_overlay(Backstage& backstage, const std::filesystem::path& lower,
                     std::filesystem::path store);

}  // namespace stashbase::sandbox
