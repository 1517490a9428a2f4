#include "proxy/net/acceptor.h"

#include <fcntl.h>
#include <sys/socket.h>

namespace stashbase::proxy {
namespace {

// Out of descriptors, the listener stays readable: waiting on it would spin.
constexpr auto kPause = std::chrono::milliseconds(50);

}  // namespace

Acceptor::Acceptor(Loop& loop, Descriptor listener, std::function<void(Descriptor)> on_connection)
    : watch_(loop, std::move(listener), *this),
      pause_(loop, [this] { on_readable(); }),
      on_connection_(std::move(on_connection)) {
  fcntl(watch_.socket(), F_SETFL, O_NONBLOCK);
  watch_.await_readable();
}

void Acceptor::on_readable() {
  Descriptor socket(accept4(watch_.socket(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
  if (!socket && errno != EAGAIN && errno != ECONNABORTED) return pause_.expire_after(kPause);
  if (socket) on_connection_(std::move(socket));
  watch_.await_readable();
}

}  // namespace stashbase::proxy
