#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/run/secret_command.h"
#include "launcher/run/variables.h"
#include "launcher/sandbox/sandbox.h"
#include "profiles/folders.h"
#include "profiles/profile.h"

namespace stashbase::launcher::login {

// Runs the user's CLIs outside the sandbox, so that nothing which the agent writes can steer them.
class Tools {
 public:
  Tools(const profiles::Profile& profile, const profiles::Folders& folders);
  ~Tools();
  Tools(const Tools&) = delete;
  Tools& operator=(const Tools&) = delete;

  const profiles::Profile& profile;
  const profiles::Folders& folders;

  // The command with its program's full path. The files that it names become read-only. Throws
  // std::runtime_error if the program is missing, or lies where the agent can write.
  std::vector<std::string> pin(std::vector<std::string> command);
  // Hides a CLI's configuration or credentials: an absolute path, "~/x" or "$NAME/x".
  void hide(std::string_view place);
  // What a pinned command prints, trimmed. It runs in "/", with `more` added to our variables, less
  // what leads to code where the agent can write. Any thread may call it.
  Fetched run(const std::vector<std::string>& command, const std::stop_token& stop,
              const Variables& more = {}) const;

  // A new folder that the agent can write, for a CLI's state. It goes with the run.
  std::filesystem::path give_folder(std::string_view name, sandbox::Launch& launch);

  const std::vector<std::filesystem::path>& pinned() const { return pinned_; }
  const std::vector<std::filesystem::path>& hidden() const { return hidden_; }

 private:
  bool is_agents(const std::filesystem::path& path) const;

  std::vector<std::filesystem::path> writable_;
  Variables variables_;
  std::vector<std::filesystem::path> pinned_;
  std::vector<std::filesystem::path> hidden_;
  std::vector<std::filesystem::path> given_;
};

// "2030-01-02T03:04:05Z", with any fraction and offset. Without an offset it is local time.
std::optional<std::chrono::system_clock::time_point> time_in(std::string_view text);

}  // namespace stashbase::launcher::login
