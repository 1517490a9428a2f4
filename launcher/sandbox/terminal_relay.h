#pragma once

#include <poll.h>

#include <span>
#include <string>

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/user_terminal.h"

namespace stashbase::sandbox {

// Joins the user's terminal to the agent's.
//
// If all standard streams are the terminal, the agent has it to itself: the user's goes raw, and
// the agent's does the echo, the editing and Ctrl-C. Otherwise a pager or a prompt elsewhere in the
// pipeline may need it. Then the user's terminal keeps doing that work (EXTPROC turns it off in the
// agent's), and changes its mode only when the agent asks for another.
class TerminalRelay {
 public:
  TerminalRelay(UserTerminal& user, Descriptor master);
  ~TerminalRelay() { pause(); }
  TerminalRelay(const TerminalRelay&) = delete;
  TerminalRelay& operator=(const TerminalRelay&) = delete;

  // Fills in what to wait for, and returns the timeout for poll().
  int prepare(std::span<pollfd, 2> events);
  // Returns false once the user's terminal has hung up.
  bool transfer(std::span<const pollfd, 2> events);
  void copy_size() const;
  // Gives the user's terminal the mode that the agent needs now, unless we are in the background.
  void follow_mode();
  // Shows all that the agent has written, and gives the user's terminal its own mode back.
  void pause();

 private:
  bool input_is_ours() const;
  bool read_user();
  bool read_agent();

  UserTerminal& user_;
  Descriptor master_;
  Descriptor slave_;
  bool exclusive_;
  bool was_in_foreground_ = false;
  termios usual_mode_;
  std::string to_agent_;
  std::string to_user_;
};

}  // namespace stashbase::sandbox
