#include "proxy/secrets/random.h"

#include <fmt/format.h>
#include <unistd.h>

#include <system_error>
#include <vector>

namespace stashbase::proxy {

std::string random_hex(std::size_t bytes) {
  std::vector<unsigned char> drawn(bytes);
  if (getentropy(drawn.data(), drawn.size()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot draw random bytes");
  }
  return fmt::format("{:02x}", fmt::join(drawn, ""));
}

}  // namespace stashbase::proxy
