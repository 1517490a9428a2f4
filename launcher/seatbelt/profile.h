#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "launcher/sandbox/sandbox.h"
#include "launcher/seatbelt/custom_layer.h"

// Compiles a launch to a profile for macOS's sandbox-exec. It does no I/O, and runs on any system.
namespace stashbase::seatbelt {

// Among the launch's files.
inline constexpr const char* kProfileFile = "seatbelt.sb";

enum class Access { kNone, kRead, kWrite };

// What a profile needs beside the launch.
struct Surroundings {
  std::filesystem::path home;
  std::filesystem::path project;
  std::filesystem::path runtime_folder;
  std::uint16_t proxy_port = 0;
  std::vector<std::uint16_t> loopback_ports;
  std::vector<std::uint16_t> published_ports;
  std::vector<std::filesystem::path> denied_programs;
  std::string app;  // In an .app launch, its bundle id: letters, digits, dots and hyphens.
  std::vector<CustomLayer> layers;
  Resolver resolve = [](const std::filesystem::path& path) { return path; };
};

struct Profile {
  // It takes one parameter, TERMINAL: the device of the agent's terminal.
  std::string text;
  // Seatbelt cannot show one file in place of another. What the launch wanted private or replaced
  // is closed, and what it wanted copied on writing is read-only. Folders in the home are not
  // listed: HOME leads to their stand-ins.
  std::vector<std::filesystem::path> closed;
  std::vector<std::filesystem::path> frozen;
  std::map<std::filesystem::path, Access> areas;  // A folder sorts before what it holds.

  // By the areas alone, for a resolved path.
  Access access_to(std::filesystem::path path) const;
};

// Throws std::runtime_error, with the fix, for a custom layer that is not plain restrictions.
Profile compile(const sandbox::Launch& launch, const Surroundings& surroundings);

}  // namespace stashbase::seatbelt
