#include "proxy/net/loop.h"

#include <algorithm>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/basic_stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace stashbase::proxy {
namespace {

namespace asio = boost::asio;
using Executor = asio::io_context::executor_type;

constexpr std::size_t kMaxSpareBuffers = 16;
constexpr auto kNever = Clock::time_point::max();

bool is_allocated(const std::string& buffer) {
  return buffer.capacity() > std::string().capacity();
}

}  // namespace

struct Loop::Context {
  // Only post() comes from other threads, so sockets need no locks.
  asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
};

Loop::Loop() : context_(std::make_unique<Context>()), scratch_(new char[2 * kScratchSize]) {}

Loop::~Loop() { retired_.clear(); }

void Loop::run() {
  const auto guard = asio::make_work_guard(context_->io);
  context_->io.run();
}

void Loop::stop() { context_->io.stop(); }

void Loop::post(std::function<void()> work) {
  asio::post(context_->io, [this, work = std::move(work)] {
    work();
    settle();
  });
}

void Loop::defer(Deferred& work) {
  if (!std::exchange(work.queued_, true)) deferred_.push_back(&work);
}

void Loop::cancel(Deferred& work) {
  if (std::exchange(work.queued_, false)) *std::ranges::find(deferred_, &work) = nullptr;
}

void Loop::settle() {
  while (!deferred_.empty() || !retired_.empty()) {
    // By index: work defers more work.
    for (std::size_t i = 0; i < deferred_.size(); ++i) {
      if (Deferred* work = std::exchange(deferred_[i], nullptr)) {
        work->queued_ = false;
        work->run_deferred();
      }
    }
    deferred_.clear();
    std::exchange(retired_, {}).clear();
  }
}

void Loop::lend(std::string& buffer) {
  if (!buffer.empty() || is_allocated(buffer) || spare_buffers_.empty()) return;
  buffer.swap(spare_buffers_.back());
  spare_buffers_.pop_back();
}

void Loop::take_back(std::string& buffer) {
  buffer.clear();
  if (!is_allocated(buffer)) return;
  if (spare_buffers_.size() < kMaxSpareBuffers) spare_buffers_.emplace_back().swap(buffer);
  buffer.shrink_to_fit();
}

// Waits keep the state alive, and find no handler in it once its owner is gone.
struct Watch::State : std::enable_shared_from_this<State> {
  using Socket = asio::posix::basic_stream_descriptor<Executor>;

  State(Loop& in, int number, Handler& to)
      : loop(in), socket(in.context_->io.get_executor(), number), handler(&to) {}

  void await(Socket::wait_type type, bool State::*waiting, void (Handler::*event)()) {
    if (std::exchange(this->*waiting, true)) return;
    socket.async_wait(type, [self = shared_from_this(), waiting, event](boost::system::error_code) {
      (*self).*waiting = false;
      if (!self->handler) return;
      (self->handler->*event)();
      self->loop.settle();
    });
  }

  Loop& loop;
  Socket socket;
  Handler* handler;
  bool reading = false;
  bool writing = false;
};

Watch::Watch(Loop& loop, Descriptor socket, Handler& handler)
    : state_(std::make_shared<State>(loop, socket.get(), handler)), socket_(socket.release()) {}

Watch::~Watch() {
  state_->handler = nullptr;
  boost::system::error_code ignored;
  state_->socket.close(ignored);  // NOLINT(bugprone-unused-return-value)
}

void Watch::await_readable() {
  state_->await(State::Socket::wait_read, &State::reading, &Handler::on_readable);
}

void Watch::await_writable() {
  state_->await(State::Socket::wait_write, &State::writing, &Handler::on_writable);
}

Descriptor Watch::release() {
  state_->handler = nullptr;
  return Descriptor(state_->socket.release());
}

struct Timer::State : std::enable_shared_from_this<State> {
  State(Loop& in, std::function<void()> call)
      : loop(in), timer(in.context_->io.get_executor()), on_expiry(std::move(call)) {}

  // A later deadline leaves the wait as it is, and is found when that ends.
  void arm() {
    if (deadline >= armed) return;
    armed = deadline;
    timer.expires_at(deadline);
    timer.async_wait([self = shared_from_this()](boost::system::error_code cancelled) {
      if (cancelled) return;
      self->armed = kNever;
      if (Clock::now() < self->deadline) return self->arm();
      self->deadline = kNever;
      self->on_expiry();
      self->loop.settle();
    });
  }

  Loop& loop;
  asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor> timer;
  std::function<void()> on_expiry;
  Clock::time_point deadline = kNever;
  Clock::time_point armed = kNever;
};

Timer::Timer(Loop& loop, std::function<void()> on_expiry)
    : state_(std::make_shared<State>(loop, std::move(on_expiry))) {}

Timer::~Timer() {
  cancel();
  state_->timer.cancel();
}

void Timer::expire_after(Clock::duration delay) {
  state_->deadline = Clock::now() + delay;
  state_->arm();
}

void Timer::cancel() { state_->deadline = kNever; }

bool Timer::running() const { return state_->deadline != kNever; }

}  // namespace stashbase::proxy
