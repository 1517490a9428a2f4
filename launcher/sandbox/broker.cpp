#include "launcher/sandbox/broker.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <atomic>
#include <memory>
#include <optional>
#include <system_error>
#include <thread>

#include "launcher/sandbox/exec_calls.h"
#include "launcher/sandbox/socket_calls.h"
#include "launcher/sandbox/trapped_call.h"
#include "launcher/sandbox/view_calls.h"

namespace stashbase::sandbox {
namespace {

constexpr int kMaxThreads = 256;
// SECCOMP_IOCTL_NOTIF_SET_FLAGS and SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP, from Linux 6.6 on.
constexpr unsigned long kSetFlags = SECCOMP_IOW(4, __u64);
constexpr unsigned long kSyncWakeUp = 1;

// A connect() may block for long, so a thread that takes a call leaves another waiting for the
// next.
class Broker : public std::enable_shared_from_this<Broker> {
 public:
  Broker(Descriptor calls, BrokerSettings settings)
      : calls_(std::move(calls)), settings_(std::move(settings)) {
    // The caller hands us its core, and we hand it back, instead of each waking another.
    ioctl(calls_.get(), kSetFlags, kSyncWakeUp);
    if (settings_.command_rules.empty()) return;
    programs_.emplace(CommandPolicy::decode(settings_.command_rules), settings_.report);
  }

  void add_thread() {
    std::thread([self = shared_from_this()] { self->serve(); }).detach();
    ++threads_;
  }

 private:
  void serve() {
    for (;;) {
      seccomp_notif notice{};
      if (ioctl(calls_.get(), SECCOMP_IOCTL_NOTIF_RECV, &notice) < 0) {
        pollfd state{.fd = calls_.get()};
        if (poll(&state, 1, 0) != 0) return;  // No process is left under the filter.
        continue;
      }
      const TrappedCall call(calls_.get(), notice);
      try {
        if (++busy_ >= threads_ && threads_ < kMaxThreads) add_thread();
        answer(call);
      } catch (const std::system_error& failure) {
        call.finish(failure.code().value());
      }
      --busy_;
    }
  }

  // Each answer comes after our copy of the socket is closed, or the caller's close() could leave
  // a port in use.
  void answer(const TrappedCall& call) {
    if (settings_.first && settings_.first(call)) return;
    switch (call.number()) {
      case SYS_execve:
      case SYS_execveat:
        return programs_ ? programs_->answer(call) : call.proceed();
      case SYS_connect:
        return call.finish(sockets_.connect(call, settings_.proxy_port));
      case SYS_listen:
        sockets_.note_listener(call);
        return call.proceed();
      case SYS_socketpair:
        SocketCalls::socketpair(call);
        return call.finish(0);
      default:
        return is_view_call(call.number()) ? answer_view_call(call) : call.finish(ENOSYS);
    }
  }

  Descriptor calls_;
  BrokerSettings settings_;
  SocketCalls sockets_;
  std::optional<ExecCalls> programs_;
  std::atomic<int> threads_ = 0;
  std::atomic<int> busy_ = 0;
};

}  // namespace

void start_broker(Descriptor calls, BrokerSettings settings) {
  std::make_shared<Broker>(std::move(calls), std::move(settings))->add_thread();
}

}  // namespace stashbase::sandbox
