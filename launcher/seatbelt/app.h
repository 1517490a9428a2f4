#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// `open X.app` would have launchd start the app, outside any sandbox. Its program is run instead.
namespace stashbase::seatbelt {

struct App {
  std::filesystem::path bundle;
  std::string identifier;
  std::vector<std::string> command;

  // Names of layers: "gui-app", and "conductor-app" for Conductor.
  std::vector<std::string> modes() const;
};

// The app of `open X.app`, `open -a X` or `X.app`, each with any `--args ...`. Nothing for another
// command. Throws std::runtime_error, with the fix, if the bundle is not usable.
std::optional<App> find_app(const std::vector<std::string>& command,
                            const std::filesystem::path& home);

}  // namespace stashbase::seatbelt
