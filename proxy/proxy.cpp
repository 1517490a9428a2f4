#include "proxy/proxy.h"

#include <future>
#include <list>
#include <thread>

#include "proxy/capture/name_server.h"
#include "proxy/client/connection.h"
#include "proxy/net/acceptor.h"
#include "proxy/net/owned_set.h"
#include "proxy/net/thread.h"
#include "proxy/relay.h"

namespace stashbase::proxy {

namespace {

// A login's callback is open while the user signs in, and then for the page that follows it.
constexpr auto kCallbackWait = std::chrono::minutes(10);
constexpr auto kCallbackGrace = std::chrono::seconds(15);

constexpr auto kDeliveryCheck = std::chrono::milliseconds(5);
constexpr int kMaxDeliveryChecks = 1000;

struct Forwarding {
  Forwarding(Loop& loop, Descriptor from, Descriptor to, OwnedSet<Forwarding>& owner)
      : one(loop, std::move(from)),
        other(loop, std::move(to)),
        relay(one, other, [this, &loop, &owner] { owner.retire(loop, *this); }) {}
  Channel one;
  Channel other;
  Relay relay;
};

}  // namespace

struct Proxy::Server {
  Server(Settings settings, ca::Authority& authority)
      : pipeline{loop,
                 std::move(settings.policy),
                 Credentials(std::move(settings.secrets)),
                 Pool(loop, std::move(settings.upstream)),
                 audit::Recorder(loop),
                 settings.silence_timeout},
        reception{pipeline, Interceptor(authority), std::move(settings.token),
                  settings.head_timeout,
                  [this](ClientConnection& client) { clients.retire(loop, client); }} {
    pipeline.approvals.timeout = settings.ask_timeout;
    pipeline.approvals.on_question = std::move(settings.on_question);
    for (const auto& secret : pipeline.policy->secrets()) secret_names.push_back(secret.name);
    for (auto& store : settings.logins)
      pipeline.logins.emplace_back(std::move(store), pipeline.credentials);
  }

  // Does `work` on the proxy's thread, and waits for it.
  template <typename Work>
  auto call(Work work) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    loop.post([task] { (*task)(); });
    return result.get();
  }

  // `policy` becomes the earlier one.
  Reloaded swap_policy(std::shared_ptr<const policy::Policy>& policy) {
    pipeline.policy.swap(policy);
    pipeline.budgets.follow(*pipeline.policy);
    Reloaded reloaded;
    // One passage's end may take others off the list.
    Passage::List unjudged;
    unjudged.swap(pipeline.passages);
    while (!unjudged.empty()) {
      Passage& passage = unjudged.front();
      unjudged.pop_front();
      pipeline.passages.push_back(passage);
      const Passage::Fate fate = passage.judge_again();
      if (fate == Passage::Fate::kEnded) ++reloaded.ended;
      if (fate == Passage::Fate::kReleased) ++reloaded.released;
    }
    return reloaded;
  }

  void join(Descriptor client, Descriptor other) {
    if (other) forwardings.add(loop, std::move(client), std::move(other), forwardings);
  }

  // What the agent sent through a port just before it exited is still on its way, and a login's
  // new tokens must not be lost.
  void stop_when_delivered() {
    const bool relayed =
        ++delivery_checks > kMaxDeliveryChecks ||
        forwardings.all([](const Forwarding& one) { return one.relay.delivered(); });
    relayed&& pipeline.open_grants == 0 ? loop.stop() : delivery.expire_after(kDeliveryCheck);
  }

  Loop loop;
  Timer delivery{loop, [this] { stop_when_delivered(); }};
  int delivery_checks = 0;
  Pipeline pipeline;
  std::vector<std::string> secret_names;  // of the first policy
  Reception reception;
  OwnedSet<ClientConnection> clients;
  OwnedSet<Forwarding> forwardings;
  std::list<Acceptor> acceptors;
  std::list<Acceptor> callback;
  Timer callback_end{loop, [this] { callback.clear(); }};
  bool called_back = false;
  std::unique_ptr<NameServer> name_server;
  std::jthread thread;
};

Proxy::Proxy(Settings settings, ca::Authority& authority)
    : server_(std::make_unique<Server>(std::move(settings), authority)) {}

Proxy::~Proxy() { stop(); }

void Proxy::answer_lookups(Descriptor socket) {
  server_->name_server = std::make_unique<NameServer>(server_->pipeline, std::move(socket));
}

void Proxy::forward(Descriptor listener, std::function<Descriptor()> connect) {
  Server& server = *server_;
  server.acceptors.emplace_back(server.loop, std::move(listener),
                                [&server, connect = std::move(connect)](Descriptor client) {
                                  server.join(std::move(client), connect());
                                });
}

void Proxy::start(Descriptor listener, audit::Log& log) {
  Server& server = *server_;
  server.pipeline.recorder.write_to(log);
  server.acceptors.emplace_back(server.loop, std::move(listener), [&server](Descriptor client) {
    server.clients.add(server.reception, std::move(client));
  });
  server.thread = thread_without_signals([&server] { server.loop.run(); });
}

void Proxy::refresh_secret(const std::string& name, Secret value) {
  server_->loop.post(
      [&pipeline = server_->pipeline, name, fresh = std::make_shared<Secret>(std::move(value))] {
        if (pipeline.credentials.replace(name, std::move(*fresh))) {
          pipeline.recorder.record({"secret_refreshed", {{"binding_name", name}}});
        }
      });
}

void Proxy::record(audit::Event event) {
  server_->loop.post([&pipeline = server_->pipeline, event = std::move(event)] {
    pipeline.recorder.record(event);
  });
}

void Proxy::allow_login(const std::string& name) {
  server_->loop.post([&pipeline = server_->pipeline, name] {
    for (login::Login& login : pipeline.logins) login.may_log_in |= login.settings().name == name;
  });
}

void Proxy::forward_callback(std::vector<Descriptor> listeners,
                             std::function<Descriptor()> connect) {
  server_->loop.post([&server = *server_, connect = std::move(connect),
                      all = std::make_shared<std::vector<Descriptor>>(std::move(listeners))] {
    server.called_back = false;
    server.callback_end.expire_after(kCallbackWait);
    for (Descriptor& listener : *all) {
      server.callback.emplace_back(server.loop, std::move(listener),
                                   [&server, connect](Descriptor client) {
                                     if (!std::exchange(server.called_back, true))
                                       server.callback_end.expire_after(kCallbackGrace);
                                     server.join(std::move(client), connect());
                                   });
    }
  });
}

void Proxy::end_callback() {
  server_->call([this] { server_->callback.clear(); });
}

Reloaded Proxy::set_policy(std::shared_ptr<const policy::Policy> policy,
                           std::chrono::milliseconds ask_timeout) {
  const std::vector<std::string>& names = server_->secret_names;
  if (!std::ranges::equal(policy->secrets(), names, {}, &policy::Policy::Secret::name))
    policy = std::make_shared<const policy::Policy>(policy->with_secrets_first(names));
  return server_->call([&] {
    server_->pipeline.approvals.timeout = ask_timeout;
    return server_->swap_policy(policy);
  });
}

std::vector<Question> Proxy::questions() {
  return server_->call([this] { return server_->pipeline.approvals.questions(); });
}

bool Proxy::answer(const std::string& id, Answer answer, const std::string& by) {
  return server_->call([&] { return server_->pipeline.approvals.answer(id, answer, by); });
}

audit::Summary Proxy::stop() {
  Server& server = *server_;
  if (server.thread.joinable()) {
    // After whatever was posted before.
    server.loop.post([&server] {
      server.pipeline.stopping = true;
      server.stop_when_delivered();
    });
    server.thread.join();
  }
  server.acceptors.clear();
  server.callback.clear();
  server.clients.clear();
  return std::move(server.pipeline.recorder.summary());
}

}  // namespace stashbase::proxy
