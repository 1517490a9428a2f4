#include <stdexcept>

#include "launcher/login/service.h"

namespace stashbase::launcher::login {

std::unique_ptr<Service> github_service(const profiles::Binding&, Tools&) {
  throw std::runtime_error("it is not supported");
}

}  // namespace stashbase::launcher::login
