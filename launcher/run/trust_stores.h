#pragma once

#include <filesystem>

#include "launcher/run/launch.h"

namespace stashbase::launcher {

// Makes Java and Chromium trust the run's CA, by private views of their own stores. It takes
// mounts. `private_folder` lasts for the run.
void give_trust_stores(const Setting& setting, const std::filesystem::path& private_folder,
                       sandbox::Launch& launch);

}  // namespace stashbase::launcher
