#pragma once

#include <csignal>
#include <thread>
#include <utility>

namespace stashbase::proxy {

// Signals are for the main thread, which relays them to the agent.
template <typename Work>
std::jthread thread_without_signals(Work work) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  std::jthread thread(std::move(work));
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return thread;
}

}  // namespace stashbase::proxy
