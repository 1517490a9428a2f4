#include "launcher/doctor/trial.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "launcher/platform.h"
#include "launcher/sandbox/check.h"
#include "policy/text.h"
#include "profiles/folders.h"

namespace stashbase::doctor {
namespace {

namespace fs = std::filesystem;

constexpr auto kTimeLimit = std::chrono::seconds(30);

}  // namespace

Trial::Trial() {
  // Not under /tmp, where some agents refuse to keep their helper programs.
  const fs::path parent = access("/var/tmp", W_OK) == 0 ? "/var/tmp" : fs::temp_directory_path();
  std::string name = fs::absolute(parent / "stashbase-doctor-XXXXXX");
  sandbox::check(mkdtemp(name.data()) == nullptr ? -1 : 0, "create a folder in", parent);
  root_ = name;
  fs::create_directory(root_ / "home");
  fs::create_directory(root_ / "project");
}

Trial::~Trial() {
  // After a stop, the supervisor may still be ending programs that write here.
  constexpr int kTries = 20;
  for (int tries = 0; tries < kTries; ++tries) {
    std::error_code error;
    fs::remove_all(root_, error);
    if (!error) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

void Trial::write(const std::string& name, const std::string& content) const {
  const fs::path file = root_ / "project" / name;
  std::ofstream stream(file);
  sandbox::check(stream << content << std::flush ? 0 : -1, "write", file);
}

launcher::ProgramResult Trial::run(const Plan& plan) const {
  write("doctor.toml", plan.profile);
  const char* path = std::getenv("PATH");
  std::vector<std::string> command = {
      "/bin/sh",
      "-c",
      R"(cd "$0" && exec /usr/bin/env -i "$@" 2>&1)",
      root_ / "project",
      "HOME=" + (root_ / "home").native(),
      "PATH=" + std::string(path != nullptr ? path : "/usr/bin:/bin")};
  const auto add = [&](const std::vector<std::string>& words) {
    command.insert(command.end(), words.begin(), words.end());
  };
  add(plan.environment);
  add({platform::own_program(), "agent", "run", "--silent", "--sandbox", "--no-guard",
       "--policy-file", "doctor.toml"});
  if (plan.trust_proxy_ca) add({"--trust-proxy-ca"});
  add({"--"});
  add(plan.command);
  return launcher::run_program({.command = command, .time_limit = kTimeLimit, .stop = plan.stop});
}

fs::path Trial::audit_folder() const {
  return profiles::Folders{.state = root_ / "home/.local/state/stashbase"}.audit();
}

std::string last_words(const launcher::ProgramResult& result) {
  constexpr std::size_t kLongest = 1000;
  constexpr std::string_view kOurs = "stashbase: error: ";
  std::string_view text = policy::trimmed(result.output);
  if (text.empty()) return result.failure.empty() ? "it printed nothing" : "it " + result.failure;
  if (text.starts_with(kOurs)) text.remove_prefix(kOurs.size());
  std::string line = text.size() > kLongest ? "..." : "";
  line += text.substr(text.size() - std::min(text.size(), kLongest));
  std::ranges::replace(line, '\n', ' ');
  return line;
}

}  // namespace stashbase::doctor
