#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "policy/decide.h"
#include "proxy/audit/event.h"
#include "proxy/audit/log.h"
#include "proxy/audit/summary.h"
#include "proxy/failure.h"
#include "proxy/net/loop.h"

namespace stashbase::proxy::audit {

// A request that has ended.
struct Outcome {
  const policy::Policy* policy = nullptr;
  policy::Request request;  // as far as it could be read
  std::string_view scheme;
  const policy::Rule* rule = nullptr;
  const policy::Operation* operation = nullptr;  // the one that decided
  Clock::time_point start;
  int status = 0;
  std::uint64_t request_bytes = 0;
  std::uint64_t response_bytes = 0;
  const std::map<std::string, std::size_t>* scrubbed = nullptr;  // hits by secret

  // Starts over, now, and keeps the request's buffers.
  void reset(const policy::Policy& under);
};

// Turns outcomes into audit lines, written in batches, and into the run's summary.
class Recorder {
 public:
  explicit Recorder(Loop& loop);
  // Call it before all else.
  void write_to(Log& log) { log_ = &log; }

  void record(const Outcome& outcome);
  // Returns once the line is written.
  Receipt record(const Outcome& outcome, const Failure& failure);
  void record(const Event& event);
  // The request waits for the user. Returns the event's id.
  std::string record_question(const Outcome& outcome);
  // The sandbox's resolver knows no such name.
  void record_unknown_name(const std::string& name);
  // Why nothing can be recorded now, or empty.
  const std::string& problem();

  Summary& summary() { return summary_; }

 private:
  void record_scrubbing(const Outcome& outcome);
  void count_denial(const Outcome& outcome, const Failure& failure, const Receipt& receipt);

  Log* log_ = nullptr;
  Timer flush_timer_;
  Summary summary_;
  std::set<std::string> unknown_names_;
};

}  // namespace stashbase::proxy::audit
