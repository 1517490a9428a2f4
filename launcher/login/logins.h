#pragma once

#include <memory>
#include <string>
#include <vector>

#include "launcher/login/agents.h"
#include "launcher/run/launch.h"
#include "proxy/proxy.h"

namespace stashbase::launcher::login {

// The agents' logins that one run uses, or may make.
class Logins {
 public:
  Logins() = default;
  // Removes the empty files that were made to be covered.
  ~Logins();
  Logins(const Logins&) = delete;
  Logins& operator=(const Logins&) = delete;

  // Finds those that the profile names and that `hidden` does not rule out.
  void find(const Setting& setting, const std::vector<std::string>& command,
            const std::vector<std::filesystem::path>& hidden);
  // Whether the agent would ignore a key in this variable.
  bool outranks(const std::string& variable) const;
  // Shows, in place of each file, a copy with stand-ins in the private `folder`.
  void show(const sandbox::Area& folder, Plan& plan);
  // Adds them to the proxy's settings, and names those that exist.
  void bind(proxy::Settings& settings, std::vector<std::string>& names) const;
  // The name of the login that starts on this page, or an empty one.
  std::string started_by(std::string_view url) const;
  // Once the proxy has stopped.
  void finish();

 private:
  struct Entry {
    Agent agent;
    std::shared_ptr<proxy::login::Store> store;
    std::string shown_name;  // of the file, for messages
    bool exists = false;
    std::filesystem::path copy;
    proxy::Descriptor mount_point;  // under a shared lock, so that no run removes it
  };
  std::vector<Entry> entries_;
};

}  // namespace stashbase::launcher::login
