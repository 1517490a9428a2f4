#pragma once

#include <termios.h>

#include <optional>

#include "launcher/sandbox/descriptor.h"
#include "launcher/sandbox/pseudo_terminal.h"

namespace stashbase::sandbox {

// The terminal that the launcher was started on, if any.
class UserTerminal {
 public:
  UserTerminal();

  const TerminalUse& use() const { return use_; }
  int descriptor() const { return device_.get(); }
  bool in_foreground() const;
  termios mode() const;

  // Sets a mode until restore().
  void borrow(const termios& wanted);
  bool borrowed() const { return saved_.has_value(); }
  void restore();

 private:
  Descriptor device_;
  TerminalUse use_;
  std::optional<termios> saved_;
};

termios mode_of(int terminal);
bool same_mode(const termios& a, const termios& b);

}  // namespace stashbase::sandbox
