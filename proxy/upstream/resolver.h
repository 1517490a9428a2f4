#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "policy/host.h"
#include "policy/text.h"
#include "proxy/net/loop.h"

namespace stashbase::proxy {

// Asks the system's resolver, on a thread for each name, so that a slow name delays no other and
// never the end of a run.
class Resolver {
 public:
  struct Answer {
    std::vector<policy::Address> addresses;  // in the system's order of preference
    std::string error;
  };
  using Callback = std::function<void(const Answer&)>;

  explicit Resolver(Loop& loop);
  ~Resolver();

  // Calls back in a later event, unless `callback` is gone by then.
  void resolve(const std::string& host, std::weak_ptr<Callback> callback);

 private:
  struct Entry {
    Answer answer;
    Clock::time_point expiry;
    std::vector<std::weak_ptr<Callback>> waiting;
  };
  struct Mailbox;
  void answer(const std::string& host, const Answer& answer, Clock::time_point expiry);

  Loop& loop_;
  std::shared_ptr<Mailbox> mailbox_;
  policy::TextMap<Entry> entries_;
};

}  // namespace stashbase::proxy
