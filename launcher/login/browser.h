#pragma once

#include <string>

#include "launcher/login/logins.h"
#include "launcher/run/variables.h"

namespace stashbase::launcher::login {

// Opens a page in the user's browser. Returns what the user should know, if anything.
std::string open_on_host(const std::string& url);

// Takes the agent's wish to open a page, and opens it on the host if the user agrees.
class Browser {
 public:
  // Gives the agent an xdg-open in the private `folder`.
  void offer(const sandbox::Area& folder, Variables& variables);
  // All three must outlive the result.
  sandbox::Interlude interlude(const Logins& logins, sandbox::Sandbox& sandbox,
                               proxy::Proxy& proxy);

 private:
  // The last whole line that has come, or nothing.
  std::string take_request();

  proxy::Descriptor requests_;
  int refusals_ = 0;
};

}  // namespace stashbase::launcher::login
