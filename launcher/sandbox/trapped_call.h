#pragma once

#include <linux/seccomp.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "launcher/sandbox/descriptor.h"

namespace stashbase::sandbox {

// A system call in which a thread of the agent waits for the broker. The agent's other threads run
// on, so whatever is read from it is a copy: judge the copy, and act on that same copy.
// Failures throw std::system_error with the error that the call should end with.
class TrappedCall {
 public:
  TrappedCall(int source, const seccomp_notif& notice, std::function<void()> make_way)
      : source_(source), notice_(notice), make_way_(std::move(make_way)) {}

  const seccomp_notif& notice() const { return notice_; }
  int source() const { return source_; }
  std::filesystem::path proc_folder() const;
  // If the caller has died, its number may already be another thread's.
  void confirm_waiting() const;
  // Call this before anything that may block: until then, no other call is taken.
  void make_way() const { make_way_(); }

  int number() const { return notice_.data.nr; }
  int integer(int argument) const { return static_cast<int>(notice_.data.args[argument]); }
  // The memory that an argument points to.
  void read(int argument, void* buffer, std::size_t size) const;
  void write(int argument, void* buffer, std::size_t size) const;
  std::string text(int argument) const;
  // An array of strings that ends with a null pointer.
  std::vector<std::string> texts(int argument) const;
  // The open file that an argument stands for.
  Descriptor borrow(int argument) const { return borrow_number(integer(argument)); }
  Descriptor borrow_number(int number) const;
  // Gives the caller a descriptor, and returns its number there.
  int give(const Descriptor& file, bool close_on_exec) const;
  // Finds `path` from the caller's root and current folder, as an O_PATH descriptor.
  Descriptor locate(const std::filesystem::path& path) const;

  // Ends the call with this error, or with success for 0.
  void finish(int error) const { respond(error, 0); }
  // Lets the kernel make the call. Never after a check: the arguments may have changed since.
  void proceed() const { respond(0, SECCOMP_USER_NOTIF_FLAG_CONTINUE); }
  // Makes the caller's process exit with this status. If it cannot be traced, as under a debugger,
  // the call ends with EPERM instead.
  void exit(int status) const;

 private:
  void respond(int error, std::uint32_t flags) const;

  int source_;
  seccomp_notif notice_;
  std::function<void()> make_way_;
};

}  // namespace stashbase::sandbox
