#include "proxy/net/poller.h"

#include <sys/event.h>

#include <algorithm>
#include <system_error>
#include <utility>

namespace stashbase::proxy {

Poller::Poller() : set_(kqueue()) {
  if (!set_) throw std::system_error(errno, std::generic_category(), "cannot watch sockets");
}

void Poller::change(int socket, unsigned from, unsigned to, void* owner) {
  for (const auto& [bit, filter] : {std::pair{kRead, EVFILT_READ}, {kWrite, EVFILT_WRITE}}) {
    if (((from ^ to) & bit) == 0) continue;
    struct kevent event {};
    EV_SET(&event, socket, filter, to & bit ? EV_ADD : EV_DELETE, 0, 0, owner);
    if (kevent(set_.get(), &event, 1, nullptr, 0, nullptr) < 0 && (to & bit) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot watch a socket");
  }
}

std::size_t Poller::take(std::span<Event, kMaxEvents> events) {
  struct kevent found[kMaxEvents];
  const timespec no_wait{};
  const auto count = static_cast<std::size_t>(
      std::max(kevent(set_.get(), nullptr, 0, found, kMaxEvents, &no_wait), 0));
  for (std::size_t i = 0; i < count; ++i)
    events[i] = {found[i].udata, found[i].filter == EVFILT_READ ? kRead : kWrite};
  return count;
}

}  // namespace stashbase::proxy
