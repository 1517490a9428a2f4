// On macOS this is included before every source: the Linux calls that have a plain equivalent.
// What needs a different approach is behind launcher/platform.h, or in a folder named darwin.
#pragma once

#include <crt_externs.h>
#include <fcntl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/stdio.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>

#define environ (*_NSGetEnviron())
#define st_ctim st_ctimespec
#define st_mtim st_mtimespec
#define HOST_NAME_MAX 255
#define TCP_KEEPIDLE TCP_KEEPALIVE
#define RENAME_NOREPLACE RENAME_EXCL
#define renameat2 renameatx_np
#define TEMP_FAILURE_RETRY(call) linux_calls::retry([&] { return (call); })
// Here and below, a descriptor is inheritable for a moment or longer. None reaches a program: the
// launcher spawns with all others closed, and the supervisor has one thread until the agent starts.
#define MSG_CMSG_CLOEXEC 0

namespace linux_calls {

auto retry(const auto& call) {
  auto result = call();
  while (result == -1 && errno == EINTR) result = call();
  return result;
}

// A type of its own, so that a call with these flags finds the overloads below.
struct SocketType {
  int type;
  int flags;  // as for open()
};
constexpr SocketType operator|(int type, SocketType more) { return {type | more.type, more.flags}; }
constexpr SocketType operator|(SocketType a, SocketType b) {
  return {a.type | b.type, a.flags | b.flags};
}

inline int with_flags(int descriptor, int flags) {
  if (descriptor < 0) return descriptor;
  fcntl(descriptor, F_SETFD, (flags & O_CLOEXEC) != 0 ? FD_CLOEXEC : 0);
  fcntl(descriptor, F_SETFL, flags & O_NONBLOCK);
  return descriptor;
}

inline int pair_with_flags(int result, const int* ends, int flags) {
  for (int i = 0; result == 0 && i < 2; ++i) with_flags(ends[i], flags);
  return result;
}

}  // namespace linux_calls

inline constexpr linux_calls::SocketType SOCK_CLOEXEC{0, O_CLOEXEC};
inline constexpr linux_calls::SocketType SOCK_NONBLOCK{0, O_NONBLOCK};

inline int socket(int family, linux_calls::SocketType kind, int protocol) {
  return linux_calls::with_flags(socket(family, kind.type, protocol), kind.flags);
}

inline int socketpair(int family, linux_calls::SocketType kind, int protocol, int* ends) {
  return linux_calls::pair_with_flags(socketpair(family, kind.type, protocol, ends), ends,
                                      kind.flags);
}

inline int accept4(int listener, sockaddr* peer, socklen_t* size, linux_calls::SocketType kind) {
  return linux_calls::with_flags(accept(listener, peer, size), kind.flags);
}

inline int pipe2(int* ends, int flags) {
  return linux_calls::pair_with_flags(pipe(ends), ends, flags);
}

inline void closefrom(int first) {
  for (int number = getdtablesize() - 1; number >= first; --number) close(number);
}

// At most 256 bytes.
inline ssize_t getrandom(void* bytes, std::size_t size, unsigned /*flags*/) {
  return getentropy(bytes, size) == 0 ? static_cast<ssize_t>(size) : -1;
}

inline void explicit_bzero(void* bytes, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) static_cast<volatile char*>(bytes)[i] = 0;
}

inline constexpr unsigned STATX_INO = 1;
inline constexpr unsigned STATX_BTIME = 2;
struct statx {
  ino_t stx_ino;
  timespec stx_btime;
};

inline int statx(int folder, const char* path, int flags, unsigned /*fields*/, struct statx* out) {
  struct stat status {};
  const int result = fstatat(folder, path, &status, flags);
  *out = {status.st_ino, status.st_birthtimespec};
  return result;
}
