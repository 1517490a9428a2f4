#pragma once

#include <filesystem>
#include <string_view>

#include "proxy/net/descriptor.h"

// --trust-proxy-ca without the sandbox: the run's CA in the machine's own trust store. It takes
// root, through sudo if need be. An entry that outlives its run vouches for nothing, as its key
// is gone.
namespace stashbase::launcher {

class SystemTrust {
 public:
  // Throws std::runtime_error with the fix.
  explicit SystemTrust(std::string_view certificate_pem);
  ~SystemTrust();
  SystemTrust(const SystemTrust&) = delete;
  SystemTrust& operator=(const SystemTrust&) = delete;

 private:
  std::filesystem::path entry_;
  proxy::Descriptor lock_;  // tells other runs that the entry is in use
};

// Removes the entries of runs that crashed. It asks for no password, and warns if it needs one.
void remove_stale_system_trust();

}  // namespace stashbase::launcher
