#pragma once

#include <memory>
#include <string>
#include <vector>

#include "launcher/login/agents.h"
#include "launcher/login/cover.h"
#include "launcher/run/launch.h"
#include "proxy/proxy.h"

namespace stashbase::launcher::login {

// The agents' logins that one run uses, or may make.
class Logins {
 public:
  // Finds those that the profile names.
  void find(const Setting& setting, const std::vector<std::string>& command);
  // What the profile hides is not shown in any form.
  void leave_out(const std::vector<std::filesystem::path>& hidden);
  // Whether the agent would ignore a key in this variable.
  bool outranks(const std::string& variable) const;
  // Shows, in place of each file, a copy with stand-ins in the private `folder`.
  void show(const sandbox::Area& folder, sandbox::Launch& launch, std::vector<std::string>& notes);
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
    bool runs = false;  // the agent is the run's command
    // The tokens of MCP servers that the agent got in the sandbox, kept for this project's runs.
    std::filesystem::path servers;
    std::string servers_given;
    std::unique_ptr<Cover> cover;
    std::unique_ptr<Cover> servers_cover;
  };
  static void keep_servers(const Entry& entry);

  std::vector<Entry> entries_;
};

}  // namespace stashbase::launcher::login
