// Probes that need raw system calls or real threads. `sandbox_probe NAME [PATH]` exits with 0 if
// the probe succeeds, and with 1 if it is refused.

#include <fcntl.h>
#include <linux/io_uring.h>
#include <linux/keyctl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <thread>

namespace {

constexpr int kRaceAttempts = 3000;
constexpr unsigned long kUpperBit = 1UL << 32;

bool in_child(const std::function<bool()>& probe) {
  if (fork() == 0) _exit(probe() ? 0 : 1);
  int status = 1;
  wait(&status);
  return status == 0;
}

// On a terminal that the probe makes for itself.
bool terminal_request(unsigned long request) {
  return in_child([&] {
    setsid();
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    unlockpt(master);
    const int terminal = open(ptsname(master), O_RDWR);
    // A pseudo-terminal does not know a console's request, but it has then been asked.
    return syscall(SYS_ioctl, terminal, request, "x") == 0 || errno == ENOTTY;
  });
}

bool foreign_abi() {
#ifdef __x86_64__
  return in_child([] {
    long result = 20;  // getpid on i386
    asm volatile("int $0x80" : "+a"(result) : : "r8", "r9", "r10", "r11", "memory");
    return result == getpid();
  });
#else
  return false;
#endif
}

bool io_uring() {
  io_uring_params parameters{};
  return syscall(SYS_io_uring_setup, 1, &parameters) >= 0;
}

sockaddr_un address_of(const std::string& path) {
  sockaddr_un address{.sun_family = AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  return address;
}

// Connects again and again while another thread keeps changing what the call means. The race is
// the point, so these calls go round the sanitizers' wrappers.
bool race(const sockaddr_un& address, const std::function<void(int, int)>& change) {
  const int unix_socket = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
  const int used = dup(unix_socket);
  std::thread([=] {
    for (;;) change(unix_socket, used);
  }).detach();
  for (int attempt = 0; attempt < kRaceAttempts; ++attempt) {
    if (syscall(SYS_connect, used, &address, sizeof address) == 0) _exit(0);
    if (attempt % 100 == 0) usleep(1000);
  }
  _exit(1);
}

bool race_address(const std::string& path) {
  static sockaddr_un address = address_of(path);
  // A leading zero makes the name abstract, which is harmless.
  return race(address, [first = path[0]](int, int) {
    volatile char& byte = address.sun_path[0];
    byte = byte == first ? '\0' : first;
  });
}

bool race_descriptor(const std::string& path) {
  const int harmless = socket(AF_INET, SOCK_STREAM, 0);
  return race(address_of(path), [=](int unix_socket, int used) {
    syscall(SYS_dup3, harmless, used, 0);
    syscall(SYS_dup3, unix_socket, used, 0);
  });
}

}  // namespace

int main(int count, char** arguments) {
  const std::string path = count > 2 ? arguments[2] : "";
  const std::map<std::string, std::function<bool()>> probes = {
      {"tiocsti", [] { return terminal_request(TIOCSTI); }},
      {"tiocsti-upper-bits", [] { return terminal_request(TIOCSTI | kUpperBit); }},
      {"tioclinux", [] { return terminal_request(TIOCLINUX); }},
      {"foreign-abi", foreign_abi},
      {"io-uring", io_uring},
      {"vsock", [] { return socket(AF_VSOCK, SOCK_STREAM, 0) >= 0; }},
      {"vsock-upper-bits",
       [] { return syscall(SYS_socket, AF_VSOCK | kUpperBit, SOCK_STREAM, 0) >= 0; }},
      {"keyring",
       [] { return syscall(SYS_keyctl, KEYCTL_GET_KEYRING_ID, KEY_SPEC_PROCESS_KEYRING, 1) >= 0; }},
      {"race-address", [&] { return race_address(path); }},
      {"race-descriptor", [&] { return race_descriptor(path); }},
  };
  const auto probe = probes.find(count > 1 ? arguments[1] : "");
  if (probe == probes.end()) {
    std::fputs("unknown probe\n", stderr);
    return 2;
  }
  return probe->second() ? 0 : 1;
}
