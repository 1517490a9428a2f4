#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "proxy/approval/question.h"
#include "proxy/audit/recorder.h"

namespace stashbase::proxy {

// The requests that wait for the user, and what the user has agreed to for the whole run.
class Approvals {
 public:
  // A waiting request. By the time that it is told anything, it has left the queue.
  class Asker {
   public:
    virtual bool client_left() const = 0;
    virtual void on_agreed() = 0;
    virtual void on_refused(const Failure& failure) = 0;
    virtual void on_withdrawn() = 0;

   protected:
    ~Asker() = default;
  };

  Approvals(Loop& loop, audit::Recorder& recorder);

  bool agreed_for_run(const audit::Outcome& outcome) const;
  // Fails if too many wait. An asker that already waits with the same question keeps its place.
  std::optional<Failure> ask(Asker& asker, const audit::Outcome& outcome,
                             std::span<const policy::Rule* const> rules);
  // Takes its question, if it has one, off the queue. `why` is the audit log's answer.
  void leave(const Asker& asker, std::string_view why, const std::string& by = {});

  std::vector<Question> questions();
  bool answer(const std::string& id, Answer answer, const std::string& by);

  std::chrono::milliseconds timeout = kDefaultAskTimeout;
  std::function<void(const Question&)> on_question;

 private:
  struct Waiting {
    Asker* asker;
    Question question;
    std::string key;
    Clock::time_point deadline;
  };
  // Drops those whose time is up or whose client has left.
  void sweep();

  audit::Recorder& recorder_;
  Timer sweep_;
  std::vector<Waiting> waiting_;
  std::set<std::string> agreed_;
};

}  // namespace stashbase::proxy
