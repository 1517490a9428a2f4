#include "launcher/sandbox/broker.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>

#include "launcher/sandbox/exec_calls.h"
#include "launcher/sandbox/file_calls.h"
#include "launcher/sandbox/socket_calls.h"
#include "launcher/sandbox/trapped_call.h"
#include "launcher/sandbox/view_calls.h"

namespace stashbase::sandbox {
namespace {

constexpr int kMaxThreads = 256;
// SECCOMP_IOCTL_NOTIF_SET_FLAGS and SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP, from Linux 6.6 on.
constexpr unsigned long kSetFlags = SECCOMP_IOW(4, __u64);
constexpr unsigned long kSyncWakeUp = 1;

// The kernel wakes every thread that waits for a call, so only one does. It keeps that turn through
// a quick call, and passes it on before one that may block, as connect() does, or if more are
// waiting.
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
    std::unique_lock turn(turn_, std::defer_lock);
    const auto make_way = [&] {
      if (!turn) return;
      if (standing_by_ == 0 && threads_ < kMaxThreads) add_thread();
      turn.unlock();
    };
    for (;;) {
      if (!turn) {
        ++standing_by_;
        turn.lock();
        --standing_by_;
      }
      seccomp_notif notice{};
      if (ioctl(calls_.get(), SECCOMP_IOCTL_NOTIF_RECV, &notice) < 0) {
        if (shows(POLLHUP)) return;  // No process is left under the filter.
        continue;
      }
      const TrappedCall call(calls_.get(), notice, make_way);
      try {
        const bool is_quick = is_view_call(call.number()) || FileCalls::takes(call.number());
        if (!is_quick || shows(POLLIN)) make_way();
        answer(call);
      } catch (const std::system_error& failure) {
        call.finish(failure.code().value());
      }
    }
  }

  bool shows(short event) const {
    pollfd state{.fd = calls_.get(), .events = event};
    return poll(&state, 1, 0) > 0 && (state.revents & (event | POLLNVAL)) != 0;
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
  std::atomic<int> standing_by_ = 0;
  std::mutex turn_;
};

}  // namespace

void start_broker(Descriptor calls, BrokerSettings settings) {
  std::make_shared<Broker>(std::move(calls), std::move(settings))->add_thread();
}

}  // namespace stashbase::sandbox
