#include "proxy/net/loop.h"

#include <algorithm>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/basic_stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "proxy/net/poller.h"

namespace stashbase::proxy {
namespace {

namespace asio = boost::asio;
using Executor = asio::io_context::executor_type;

constexpr std::size_t kMaxSpareBuffers = 16;
constexpr std::size_t kMaxUnsettledInput = std::size_t{32} << 10;
// Timers and posted work get their turn after this many batches.
constexpr int kMaxBatches = 8;

bool is_allocated(const std::string& buffer) {
  return buffer.capacity() > std::string().capacity();
}

}  // namespace

struct Loop::Context {
  // Only post() comes from other threads, so sockets need no locks.
  asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  Poller poller;
  asio::posix::basic_stream_descriptor<Executor> sockets{io.get_executor(), poller.descriptor()};
  std::array<Poller::Event, Poller::kMaxEvents> events{};
  std::span<Poller::Event> batch;
  asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor> clock{io.get_executor()};
  Clock::time_point next_ring = Clock::time_point::max();

  ~Context() { sockets.release(); }
};

Loop::Loop() : context_(std::make_unique<Context>()), scratch_(new char[2 * kScratchSize]) {}

Loop::~Loop() { retired_.clear(); }

void Loop::run() {
  now_.reset();
  await_sockets();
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

Clock::time_point Loop::now() { return now_ ? *now_ : now_.emplace(Clock::now()); }

void Loop::settle() {
  unsettled_input_ = 0;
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
  now_.reset();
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

void Loop::await_sockets() {
  context_->sockets.async_wait(asio::posix::descriptor_base::wait_read, [this](auto cancelled) {
    if (cancelled) return;
    // A lone event is seldom followed by another at once.
    for (int batches = 1; serve_sockets() > 1 && batches < kMaxBatches;) ++batches;
    await_sockets();
  });
}

std::size_t Loop::serve_sockets() {
  std::span<Poller::Event>& batch = context_->batch;
  batch = std::span(context_->events).first(context_->poller.take(context_->events));
  for (const Poller::Event& event : batch) {
    for (const unsigned kind : {Poller::kWrite, Poller::kRead}) {
      if (event.owner && (event.ready & kind) != 0)
        static_cast<Watch*>(event.owner)->on_ready(kind);
    }
    if (unsettled_input_ >= kMaxUnsettledInput) settle();
  }
  const std::size_t count = std::exchange(batch, {}).size();
  settle();
  return count;
}

void Loop::await_alarm() {
  if (alarms_.empty() || alarms_.begin()->first >= context_->next_ring) return;
  context_->clock.expires_at(context_->next_ring = alarms_.begin()->first);
  context_->clock.async_wait([this](boost::system::error_code cancelled) {
    if (!cancelled) ring_alarms();
  });
}

void Loop::ring_alarms() {
  context_->next_ring = Clock::time_point::max();
  for (const auto now = Clock::now(); !alarms_.empty() && alarms_.begin()->first <= now;) {
    Timer& timer = *alarms_.begin()->second;
    alarms_.erase(std::exchange(timer.alarm_, alarms_.end()));
    if (timer.deadline_ > now) {
      timer.set_alarm();
      continue;
    }
    timer.cancel();
    timer.on_expiry_();
    settle();
  }
  await_alarm();
}

Watch::Watch(Loop& loop, Descriptor socket, Handler& handler)
    : loop_(loop), socket_(std::move(socket)), handler_(handler) {}

Watch::~Watch() { release(); }

void Watch::await_readable() { watch_for(watched_ | (awaited_ |= Poller::kRead)); }

void Watch::await_writable() { watch_for(watched_ | (awaited_ |= Poller::kWrite)); }

void Watch::watch_for(unsigned events) {
  if (events != watched_)
    loop_.context_->poller.change(socket(), std::exchange(watched_, events), events, this);
}

void Watch::on_ready(unsigned event) {
  if ((awaited_ & event) == 0) return watch_for(watched_ & ~event);
  awaited_ &= ~event;
  event == Poller::kRead ? handler_.on_readable() : handler_.on_writable();
}

Descriptor Watch::release() {
  watch_for(awaited_ = 0);
  for (Poller::Event& event : loop_.context_->batch) {
    if (event.owner == this) event.owner = nullptr;
  }
  return std::move(socket_);
}

Timer::Timer(Loop& loop, std::function<void()> on_expiry)
    : loop_(loop), on_expiry_(std::move(on_expiry)) {}

Timer::~Timer() {
  if (alarm_ != loop_.alarms_.end()) loop_.alarms_.erase(alarm_);
}

void Timer::expire_after(Clock::duration delay) {
  deadline_ = loop_.now() + delay;
  set_alarm();
}

// A later deadline leaves the alarm as it is, and is found when that rings.
void Timer::set_alarm() {
  Loop::Alarms& alarms = loop_.alarms_;
  if (!running() || (alarm_ != alarms.end() && alarm_->first <= deadline_)) return;
  if (alarm_ != alarms.end()) alarms.erase(alarm_);
  alarm_ = alarms.emplace_hint(alarms.end(), deadline_, this);
  loop_.await_alarm();
}

}  // namespace stashbase::proxy
