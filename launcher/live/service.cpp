#include "launcher/live/service.h"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <boost/json/value.hpp>
#include <ctime>
#include <thread>

#include "launcher/cli/terminal.h"
#include "launcher/live/call.h"
#include "launcher/pipe.h"
#include "proxy/net/thread.h"

namespace stashbase::launcher::live {
namespace {

using namespace std::chrono_literals;

// How long a client may keep the others waiting.
constexpr auto kClientTimeout = 1s;

Message message_of(const proxy::Question& question) {
  const policy::Request& request = question.request;
  Message held{{"id", question.id},
               {"method", fmt::to_string(fmt::join(request.methods, ","))},
               {"host", request.authority.host},
               {"port", request.authority.port},
               {"path", request.path},
               {"rule", fmt::to_string(fmt::join(question.rules, ", "))},
               {"expires", std::chrono::system_clock::to_time_t(question.deadline)}};
  held["secrets"] = array_of(question.secrets);
  boost::json::array& operations = held["operations"].emplace_array();
  for (const policy::Operation& operation : request.facts.operations)
    operations.emplace_back(operation.to_string());
  return held;
}

}  // namespace

struct Service::State {
  State(const std::string& session, std::string name, PolicyInForce& in_force, proxy::Proxy& own)
      : listener(in_force.folders().runs(), session),
        program(std::move(name)),
        policy(in_force),
        proxy(own) {}
  ~State() { stopping.in.reset(); }
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  Message status() const {
    Message reply{{"profile", policy.profile().name},
                  {"file", policy.file().native()},
                  {"fingerprint", policy.fingerprint()},
                  {"directory", policy.folders().working.native()},
                  {"program", program},
                  {"pid", getpid()},
                  {"started", started},
                  {"contained", policy.contained()},
                  {"revoked", policy.revoked()}};
    boost::json::array& held = reply["held"].emplace_array();
    for (const proxy::Question& question : proxy.questions()) held.push_back(message_of(question));
    return reply;
  }

  Message proposal(const std::string& event) const {
    const Widening widening = policy.propose(event);
    Message reply{{"request", widening.request},
                  {"file", policy.text().file.native()},
                  {"before", policy.text().text},
                  {"after", widening.text}};
    reply["cautions"] = array_of(widening.cautions);
    return reply;
  }

  Message reply_to(const Message& request) {
    const auto text = [&](std::string_view key) { return text_in(request, key); };
    const std::string op = text("op");
    if (op == "status") return status();
    if (op == "propose") return proposal(text("event"));
    if (op == "grant") return to_message(policy.grant(text("event"), text("expected")));
    if (op == "reload") {
      const auto reloaded = policy.reload(text("file"));
      return reloaded ? to_message(*reloaded) : Message{{"unconcerned", true}};
    }
    if (op == "answer") {
      const auto answer = text("answer") == "once"  ? proxy::Answer::kOnce
                          : text("answer") == "run" ? proxy::Answer::kForRun
                                                    : proxy::Answer::kDeny;
      return {{"answered", proxy.answer(text("id"), answer, text("by"))}};
    }
    if (op != "revoke")
      throw std::runtime_error("that run was started by another release of stashbase. Restart it.");
    policy.revoke();
    return {};
  }

  void serve(const proxy::Descriptor& client) {
    const auto request = receive_message(client, Deadline::clock::now() + kClientTimeout);
    if (!request) return;
    Message reply;
    try {
      reply = reply_to(*request);
    } catch (const std::exception& error) {
      reply["error"] = error.what();
    }
    send_message(client, reply, Deadline::clock::now() + kClientTimeout);
  }

  void run() {
    std::array<pollfd, 2> watched{
        {{stopping.out.get(), POLLIN, 0}, {listener.descriptor(), POLLIN, 0}}};
    while (TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), -1)) > 0 &&
           watched[0].revents == 0) {
      if (const proxy::Descriptor client = listener.accept()) {
        serve(client);
      } else {
        std::this_thread::sleep_for(50ms);  // out of descriptors, for now
      }
    }
  }

  Listener listener;
  std::string program;
  PolicyInForce& policy;
  proxy::Proxy& proxy;
  std::time_t started = std::time(nullptr);
  Pipe stopping;
  std::jthread thread;  // last, so that it is joined first
};

Service::Service(std::string_view event_id, std::string program, PolicyInForce& policy,
                 proxy::Proxy& proxy) {
  try {
    state_ = std::make_unique<State>(session_of(event_id), std::move(program), policy, proxy);
  } catch (const std::system_error& error) {
    const std::string problem = fmt::format(
        "cannot listen in {}: {}. Make that folder writable, or set XDG_STATE_HOME to one that is.",
        profiles::shown(policy.folders().runs(), policy.folders()), error.code().message());
    if (asking_rule(policy.profile().rules) != nullptr)
      throw std::runtime_error("nobody could answer a rule that asks: " + problem);
    cli::warn("this run cannot be listed, reloaded or revoked: " + problem);
  }
}

Service::~Service() = default;

void Service::start() {
  if (state_) state_->thread = proxy::thread_without_signals([own = state_.get()] { own->run(); });
}

void Service::stop() { state_.reset(); }

}  // namespace stashbase::launcher::live
