#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ca/authority.h"
#include "policy/policy.h"
#include "proxy/approval/question.h"
#include "proxy/audit/event.h"
#include "proxy/audit/log.h"
#include "proxy/audit/summary.h"
#include "proxy/login/store.h"
#include "proxy/net/descriptor.h"
#include "proxy/secrets/credentials.h"
#include "proxy/upstream/settings.h"

namespace stashbase::proxy {

struct Settings {
  std::shared_ptr<const policy::Policy> policy;
  std::vector<BoundSecret> secrets;
  UpstreamSettings upstream;
  std::string token;  // if set, the password that clients must give the proxy
  // No limit applies to a whole request: models think for minutes and stream for an hour.
  std::chrono::milliseconds silence_timeout = std::chrono::minutes(15);
  std::chrono::milliseconds head_timeout = std::chrono::seconds(60);
  // Each has an entry in `secrets`. They are the proxy's alone from start() until stop().
  std::vector<std::shared_ptr<login::Store>> logins;
  std::chrono::milliseconds ask_timeout = kDefaultAskTimeout;
  // If set, called on the proxy's thread for each request that begins to wait. It must not block.
  std::function<void(const Question&)> on_question;
};

// What a new policy did to the requests that were under way.
struct Reloaded {
  std::size_t ended = 0;     // no longer allowed
  std::size_t released = 0;  // waited for an answer, and are now allowed without one
};

// The proxy of one run, on a thread of its own.
class Proxy {
 public:
  // Throws std::runtime_error with the fix.
  Proxy(Settings settings, ca::Authority& authority);
  ~Proxy();

  // Before start(): serves the sandbox's lookups on this UDP socket.
  void answer_lookups(Descriptor socket);
  // Before start(): joins each connection to one from `connect`, unread. That may return none.
  void forward(Descriptor listener, std::function<Descriptor()> connect);
  // Until stop(), the authority and the log are the proxy's alone.
  void start(Descriptor listener, audit::Log& log);
  // Any thread may call these.
  void refresh_secret(const std::string& name, Secret value);
  void record(audit::Event event);
  // The user has agreed to one new login of that name.
  void allow_login(const std::string& name);
  // As forward(), until soon after the first connection.
  void forward_callback(std::vector<Descriptor> listeners, std::function<Descriptor()> connect);
  // Returns once those listeners are closed.
  void end_callback();

  // Between start() and stop(), any thread but the proxy's may call these, and waits for it.
  // Judges all that is under way again. Secrets are matched by name: one that the policy lacks is
  // no longer swapped in and is still scrubbed, and one that the run began without has no effect.
  Reloaded set_policy(std::shared_ptr<const policy::Policy> policy,
                      std::chrono::milliseconds ask_timeout = kDefaultAskTimeout);
  // The oldest first.
  std::vector<Question> questions();
  // Returns false if no such request waits. `by` goes into the audit log: "editor", "command".
  bool answer(const std::string& id, Answer answer, const std::string& by);

  // Ends and records whatever is still under way, but waits for tokens that were asked for.
  audit::Summary stop();

 private:
  struct Server;
  std::unique_ptr<Server> server_;
};

}  // namespace stashbase::proxy
