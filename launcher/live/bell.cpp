#include "launcher/live/bell.h"

#include <fcntl.h>
#include <unistd.h>

#include <tuple>

#include "launcher/platform.h"

namespace stashbase::launcher::live {

void ring_bell() {
  const auto terminal = platform::open_own_terminal(O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (terminal) std::ignore = write(terminal.get(), "\a", 1);
}

}  // namespace stashbase::launcher::live
