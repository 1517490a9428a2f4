#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "launcher/project/keys.h"

// A file that mixes state with what runs outside the sandbox. The agent works on a copy.
namespace stashbase::launcher::project {

struct Mixture {
  Format format = Format::kGit;
  // Whether a change may reach the real file, which holds `real` by now.
  std::function<bool(const Key&, const std::optional<std::string>& value, const Keys& real)> inert;
  // Keys that later runs get too, and the real file never does. May be null.
  std::function<bool(const Key&)> remembered;
};

struct PrivateCopy {
  std::filesystem::path real;
  std::filesystem::path copy;
  std::filesystem::path memory;  // holds the remembered keys, out of every agent's reach
  Mixture mixture;
  std::string given;  // what the copy held at the start

  // Adds the remembered keys to `given`, and writes the copy.
  void hand_out();
  // Brings the agent's inert changes to the real file, except where someone else changed the same
  // key meanwhile. Returns the keys that were dropped. Throws if nothing could be saved.
  std::vector<Key> merge_back() const;
};

// Nothing unless it is a readable regular file. Throws if it is too large for settings.
std::optional<std::string> read_settings(const std::filesystem::path& file);

}  // namespace stashbase::launcher::project
