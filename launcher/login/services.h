#pragma once

#include <memory>
#include <thread>
#include <vector>

#include "launcher/login/service.h"

namespace stashbase::launcher::login {

// The logins to services that one run uses.
class Services {
 public:
  Services(const profiles::Profile& profile, const profiles::Folders& folders);

  // Fetches them side by side, and adds them to `secrets`. Throws std::runtime_error with the fix.
  void load(std::vector<proxy::BoundSecret>& secrets);
  void equip(const Setting& setting, sandbox::Launch& launch, Variables& variables);
  bool replace(std::string_view variable) const;
  void adjust(proxy::Settings& settings);
  // Dropping the result ends the renewals.
  [[nodiscard]] std::vector<std::jthread> start_renewing(proxy::Proxy& proxy);

 private:
  struct Part {
    const profiles::Binding* secret;
    Service* service;
    Credential first;
  };

  Tools tools_;
  std::vector<std::unique_ptr<Service>> services_;
  std::vector<Part> parts_;
};

}  // namespace stashbase::launcher::login
