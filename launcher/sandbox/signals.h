#pragma once

#include <csignal>
#include <initializer_list>
#include <map>

namespace stashbase::sandbox {

// While it exists, turns signals into input, whichever thread they land on. A signal that the user
// had ignored, as nohup does, stays ignored. One at a time.
class SignalPipe {
 public:
  explicit SignalPipe(std::initializer_list<int> signals);
  ~SignalPipe();
  SignalPipe(const SignalPipe&) = delete;
  SignalPipe& operator=(const SignalPipe&) = delete;

  static int descriptor();
  // 0 if none is waiting.
  static int next();

 private:
  std::map<int, struct sigaction> previous_;
};

// Stops as after Ctrl-Z, and returns when continued.
void stop_until_continued(bool whole_group);

}  // namespace stashbase::sandbox
