#include "proxy/net/poller.h"

#include <sys/epoll.h>

#include <algorithm>
#include <system_error>

namespace stashbase::proxy {

Poller::Poller() : set_(epoll_create1(EPOLL_CLOEXEC)) {
  if (!set_) throw std::system_error(errno, std::generic_category(), "cannot watch sockets");
}

void Poller::change(int socket, unsigned from, unsigned to, void* owner) {
  epoll_event event{.events = (to & kRead ? EPOLLIN : 0U) | (to & kWrite ? EPOLLOUT : 0U),
                    .data = {.ptr = owner}};
  const int how = from == 0 ? EPOLL_CTL_ADD : to == 0 ? EPOLL_CTL_DEL : EPOLL_CTL_MOD;
  if (epoll_ctl(set_.get(), how, socket, &event) < 0 && to != 0)
    throw std::system_error(errno, std::generic_category(), "cannot watch a socket");
}

std::size_t Poller::take(std::span<Event, kMaxEvents> events) {
  epoll_event found[kMaxEvents];
  const auto count =
      static_cast<std::size_t>(std::max(epoll_wait(set_.get(), found, kMaxEvents, 0), 0));
  for (std::size_t i = 0; i < count; ++i) {
    const unsigned bits = found[i].events;
    events[i] = {found[i].data.ptr,
                 (bits & ~EPOLLOUT ? kRead : 0) | (bits & ~EPOLLIN ? kWrite : 0)};
  }
  return count;
}

}  // namespace stashbase::proxy
