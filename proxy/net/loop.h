#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "proxy/net/descriptor.h"

// The event loop. Asio stays behind this header, which keeps builds quick. Everything but
// Loop::post belongs to the loop's one thread.
namespace stashbase::proxy {

using Clock = std::chrono::steady_clock;

class Timer;

class Loop {
 public:
  // Work that waits for the current event's handler to return, so that no handler is re-entered
  // and all that a batch of events produces for one socket leaves in one write.
  class Deferred {
   public:
    virtual void run_deferred() = 0;

   protected:
    ~Deferred() = default;

   private:
    friend class Loop;
    bool queued_ = false;
  };

  Loop();
  ~Loop();

  void run();
  void stop();
  void post(std::function<void()> work);

  void defer(Deferred& work);
  void cancel(Deferred& work);
  // Destroys `object` once no handler of it can be on the stack.
  void retire(std::shared_ptr<void> object) { retired_.push_back(std::move(object)); }

  // Connections borrow their buffers, so an idle one holds none.
  void lend(std::string& buffer);
  void take_back(std::string& buffer);
  // For bytes that are handled before the next event.
  static constexpr std::size_t kScratchSize = std::size_t{128} << 10;
  char* scratch(std::size_t which) { return scratch_.get() + which * kScratchSize; }
  // Once a batch has read much, its output is not kept waiting for the rest of it.
  void count_input(std::size_t size) { unsettled_input_ += size; }

 private:
  friend class Watch;
  friend class Timer;
  using Alarms = std::multimap<Clock::time_point, Timer*>;
  Clock::time_point now();
  void settle();
  void await_sockets();
  std::size_t serve_sockets();
  void await_alarm();
  void ring_alarms();

  struct Context;
  std::unique_ptr<Context> context_;
  Alarms alarms_;
  std::optional<Clock::time_point> now_;  // read once for a batch of events
  std::size_t unsettled_input_ = 0;
  std::vector<Deferred*> deferred_;
  std::vector<std::string> spare_buffers_;
  std::unique_ptr<char[]> scratch_;
  std::vector<std::shared_ptr<void>> retired_;
};

// Owns a non-blocking socket. Each await is answered once.
class Watch {
 public:
  class Handler {
   public:
    virtual void on_readable() {}
    virtual void on_writable() {}

   protected:
    ~Handler() = default;
  };

  Watch(Loop& loop, Descriptor socket, Handler& handler);
  ~Watch();
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  int socket() const { return socket_.get(); }
  void await_readable();
  void await_writable();
  Descriptor release();

 private:
  friend class Loop;
  void watch_for(unsigned events);
  void on_ready(unsigned event);

  Loop& loop_;
  Descriptor socket_;
  Handler& handler_;
  unsigned awaited_ = 0;
  unsigned watched_ = 0;  // by the kernel: what is no longer awaited stays until it happens
};

// A deadline that costs next to nothing to push back.
class Timer {
 public:
  Timer(Loop& loop, std::function<void()> on_expiry);
  ~Timer();
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

  void expire_after(Clock::duration delay);
  void cancel() { deadline_ = kNever; }
  bool running() const { return deadline_ != kNever; }

 private:
  friend class Loop;
  static constexpr auto kNever = Clock::time_point::max();
  void set_alarm();

  Loop& loop_;
  std::function<void()> on_expiry_;
  Clock::time_point deadline_ = kNever;
  Loop::Alarms::iterator alarm_ = loop_.alarms_.end();  // never later than the deadline
};

}  // namespace stashbase::proxy
