#include "launcher/sandbox/shared_network.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/netlink.h>
#include <linux/rtnetlink.h>
#include <linux/sock_diag.h>
#include <linux/unix_diag.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/syscall.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "launcher/sandbox/caller.h"
#include "launcher/sandbox/check.h"
#include "proxy/net/reserved_port.h"

namespace stashbase::sandbox {
namespace {

// Docker's default filter allows this only with CAP_SYS_PTRACE.
bool can_borrow() {
  const Descriptor self(static_cast<int>(syscall(SYS_pidfd_open, getpid(), 0)));
  return static_cast<bool>(
      Descriptor(static_cast<int>(syscall(SYS_pidfd_getfd, self.get(), self.get(), 0))));
}

bool is_loopback(const SocketName& name) {
  // A connection to the unspecified address goes to loopback too.
  const auto is_local = [](in_addr_t address) {
    return address == INADDR_ANY || ntohl(address) == INADDR_LOOPBACK;
  };
  if (name.any.ss_family == AF_INET) return is_local(name.four.sin_addr.s_addr);
  const in6_addr& address = name.six.sin6_addr;
  return name.any.ss_family == AF_INET6 &&
         (IN6_IS_ADDR_LOOPBACK(&address) || IN6_IS_ADDR_UNSPECIFIED(&address) ||
          (IN6_IS_ADDR_V4MAPPED(&address) && is_local(address.s6_addr32[3])));
}

// Without a capability, a socket that has a device can neither change it nor lose it.
int keep_on_loopback(const Descriptor& socket) {
  constexpr int kLoopbackIndex = 1;
  if (socket_option(socket, SO_BINDTOIFINDEX) == kLoopbackIndex) return 0;
  const int result =
      setsockopt(socket.get(), SOL_SOCKET, SO_BINDTOIFINDEX, &kLoopbackIndex, sizeof(int));
  return result == 0 ? 0 : errno;
}

std::vector<ino_t> listeners_on(std::uint16_t port) {
  std::vector<ino_t> found;
  const std::string ending = fmt::format(":{:04X}", port);
  for (const char* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
    std::ifstream lines(table);
    std::string line;
    std::getline(lines, line);
    while (std::getline(lines, line)) {
      std::istringstream fields(line);
      std::string local;
      std::string state;
      std::string other;
      ino_t inode = 0;
      fields >> other >> local >> other >> state >> other >> other >> other >> other >> other;
      if (state != "0A") break;  // The listeners come first.
      if (fields >> inode && local.ends_with(ending)) found.push_back(inode);
    }
  }
  return found;
}

// As the kernel's socket table gives it, which stat() does not on btrfs or an overlay.
std::uint32_t device_of_mount(const Descriptor& file) {
  struct statx status {};
  check(statx(file.get(), "", AT_EMPTY_PATH, STATX_MNT_ID, &status), "examine a descriptor");
  std::ifstream mounts("/proc/self/mountinfo");
  for (std::string line; std::getline(mounts, line);) {
    std::uint64_t mount = 0;
    std::uint32_t parent = 0;
    std::uint32_t major = 0;
    std::uint32_t minor = 0;
    char colon = 0;
    std::istringstream(line) >> mount >> parent >> major >> colon >> minor;
    if (mount == status.stx_mnt_id) return major << 20 | minor;
  }
  return 0;
}

// The name that a socket was bound to may lead to another file by now.
bool is_bound_to(const Descriptor& socket, const Descriptor& file) {
  struct {
    nlmsghdr header;
    unix_diag_req body;
  } request{{.nlmsg_len = sizeof request,
             .nlmsg_type = SOCK_DIAG_BY_FAMILY,
             .nlmsg_flags = NLM_F_REQUEST},
            {.sdiag_family = AF_UNIX,
             .udiag_ino = static_cast<std::uint32_t>(status_of_open(socket).st_ino),
             .udiag_show = UDIAG_SHOW_VFS,
             .udiag_cookie = {~0U, ~0U}}};
  struct {
    nlmsghdr header;
    unix_diag_msg body;
    rtattr attribute;
    unix_diag_vfs file;
  } reply{};
  const Descriptor kernel(::socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_SOCK_DIAG));
  return send(kernel.get(), &request, sizeof request, 0) > 0 &&
         recv(kernel.get(), &reply, sizeof reply, 0) == sizeof reply &&
         reply.header.nlmsg_type == SOCK_DIAG_BY_FAMILY &&
         reply.attribute.rta_type == UNIX_DIAG_VFS &&
         reply.file.udiag_vfs_ino == static_cast<std::uint32_t>(status_of_open(file).st_ino) &&
         reply.file.udiag_vfs_dev == device_of_mount(file);
}

}  // namespace

SharedNetwork::SharedNetwork(std::set<std::uint16_t> ports)
    : ports_(std::move(ports)),
      can_borrow_(can_borrow()),
      open_sockets_(check(epoll_create1(EPOLL_CLOEXEC), "watch the agent's sockets")) {}

std::vector<SyscallRule> SharedNetwork::rules() const {
  constexpr std::uint32_t kRefused = SCMP_ACT_ERRNO(EACCES);
  constexpr scmp_datum_t kTypeMask = 0xf;
  std::vector<SyscallRule> rules;
  // These connect as they send, out of the broker's sight.
  for (const auto& [call, flags] :
       {std::pair{SCMP_SYS(sendto), 3}, {SCMP_SYS(sendmsg), 2}, {SCMP_SYS(sendmmsg), 3}}) {
    rules.push_back(
        {call, SCMP_ACT_ERRNO(EOPNOTSUPP), {argument_is(flags, MSG_FASTOPEN, MSG_FASTOPEN)}});
  }
  // Every other socket but a Unix one for datagrams, which the filter refuses anyway.
  for (scmp_datum_t family = 0; family <= AF_PACKET; ++family) {
    if (family != AF_UNIX) {
      rules.push_back({SCMP_SYS(socket), SCMP_ACT_NOTIFY, {argument_is(0, family)}});
    }
  }
  for (const scmp_datum_t type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    if (can_borrow_) break;
    rules.push_back({SCMP_SYS(socket),
                     SCMP_ACT_NOTIFY,
                     {argument_is(0, AF_UNIX), argument_is(1, type, kTypeMask)}});
  }
  rules.push_back({SCMP_SYS(socketpair), kRefused, {{0, SCMP_CMP_NE, AF_UNIX, 0}}});
  return rules;
}

bool SharedNetwork::answer(const TrappedCall& call) {
  if (call.number() == SYS_socket) {
    create(call);
    return true;
  }
  if (call.number() != SYS_connect && call.number() != SYS_listen) return false;
  Descriptor socket = socket_of(call);
  const int error = call.number() == SYS_connect ? connect(call, socket) : listen(call, socket);
  if (!can_borrow_ && (error == 0 || error == EINPROGRESS)) {
    const std::lock_guard lock(mutex_);
    kept_.erase(status_of_open(socket).st_ino);
  }
  socket.reset();  // Or the caller's close() could leave a port in use.
  call.finish(error);
  return true;
}

void SharedNetwork::create(const TrappedCall& call) {
  const int family = call.integer(0);
  const int type = call.integer(1);
  const int protocol = call.integer(2);
  const bool is_tcp = (family == AF_INET || family == AF_INET6) &&
                      (type & ~(SOCK_NONBLOCK | SOCK_CLOEXEC)) == SOCK_STREAM &&
                      (protocol == 0 || protocol == IPPROTO_TCP);
  // The arguments are in registers, where no other thread can change them.
  if (family == AF_NETLINK && protocol == NETLINK_ROUTE) return call.proceed();
  if (!is_tcp && family != AF_UNIX) return call.finish(EACCES);
  if (can_borrow_) return call.proceed();

  Descriptor made(check(socket(family, type | SOCK_CLOEXEC, protocol), "open a socket"));
  const ino_t inode = status_of_open(made).st_ino;
  const std::lock_guard lock(mutex_);
  std::erase_if(kept_, [](const auto& entry) {
    struct stat status {};
    return stat(entry.second.agents_copy.c_str(), &status) < 0 || status.st_ino != entry.first;
  });
  const int number = call.give(made, (type & SOCK_CLOEXEC) != 0);
  kept_[inode] = {std::move(made),
                  fmt::format("/proc/{}/fd/{}", status_field(call, "Tgid:"), number)};
  finish_with(call, number);
}

Descriptor SharedNetwork::socket_of(const TrappedCall& call) {
  if (can_borrow_) return call.borrow(0);
  const ino_t inode =
      status_of_open(call.locate(fmt::format("/proc/self/fd/{}", call.integer(0)))).st_ino;
  const std::lock_guard lock(mutex_);
  const auto kept = kept_.find(inode);
  if (kept == kept_.end()) throw std::system_error(EISCONN, std::generic_category());
  return Descriptor(check(fcntl(kept->second.socket.get(), F_DUPFD_CLOEXEC, 0), "copy a socket"));
}

int SharedNetwork::connect(const TrappedCall& call, const Descriptor& socket) {
  const SocketName address(call);
  if (socket_option(socket, SO_DOMAIN) == AF_UNIX) {
    if (address.is_file()) return files_.connect_to_own(socket, call.locate(address.text()));
    const bool is_own = is_own_abstract(socket_option(socket, SO_TYPE), address.text());
    return is_own ? address.connect(socket) : ECONNREFUSED;
  }
  if (socket_option(socket, SO_PROTOCOL) != IPPROTO_TCP) return EACCES;
  if (!is_loopback(address)) return ENETUNREACH;
  const std::uint16_t port = ntohs(address.four.sin_port);  // Both families have it there.
  if (!ports_.contains(port) && !is_own_port(port)) return ECONNREFUSED;
  if (proxy::is_reserved_port(port)) return ECONNREFUSED;
  if (const int error = keep_on_loopback(socket); error != 0) return error;
  return address.connect(socket);
}

int SharedNetwork::listen(const TrappedCall& call, const Descriptor& socket) {
  const ino_t inode = status_of_open(socket).st_ino;
  const SocketName name(socket);
  if (name.is_file()) {
    Descriptor file = call.locate(name.text());
    if (is_bound_to(socket, file)) files_.note_own(std::move(file));
  } else if (name.any.ss_family == AF_UNIX) {
    epoll_event none{};
    epoll_ctl(open_sockets_.get(), EPOLL_CTL_ADD, socket.get(), &none);
    const std::lock_guard lock(mutex_);
    own_abstract_[{socket_option(socket, SO_TYPE), name.text()}] = inode;
  } else {
    if (const int error = keep_on_loopback(socket); error != 0) return error;
    const std::lock_guard lock(mutex_);
    own_servers_.insert(inode);
  }
  return ::listen(socket.get(), call.integer(1)) == 0 ? 0 : errno;
}

bool SharedNetwork::is_own_port(std::uint16_t port) {
  const std::vector<ino_t> listeners = listeners_on(port);
  const std::lock_guard lock(mutex_);
  return !listeners.empty() &&
         std::ranges::all_of(listeners, [&](ino_t inode) { return own_servers_.contains(inode); });
}

bool SharedNetwork::is_own_abstract(int type, const std::string& name) {
  const std::lock_guard lock(mutex_);
  const auto own = own_abstract_.find({type, name});
  if (own == own_abstract_.end()) return false;
  const std::string mark = fmt::format(" ino:{:x} ", own->second);
  std::ifstream lines(fmt::format("/proc/self/fdinfo/{}", open_sockets_.get()));
  for (std::string line; std::getline(lines, line);) {
    if (line.find(mark) != std::string::npos) return true;
  }
  return false;
}

}  // namespace stashbase::sandbox
