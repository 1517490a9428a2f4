// A running proxy's new policy, and the requests that it holds for the user.
#include <fmt/format.h>
#include <poll.h>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "../policy/rules.h"
#include "policy/api/conditions.h"
#include "rig.h"

namespace stashbase::proxy {
namespace {

using policy::allow;
using policy::deny;
using policy::Rule;
using policy::Rules;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kHost = "api.test";
constexpr std::string_view kOpenEnded = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n";

Rule with(Rule rule, policy::Terms terms) {
  rule.terms = std::make_shared<const policy::Terms>(std::move(terms));
  return rule;
}

Rule ask() { return with(allow(kHost), {.ask = true}); }

Rule only_drafts() {
  policy::Conditions draft{.all = {{.field = "draft", .values = {true}}}};
  return with(allow(kHost), {.body = std::make_shared<policy::Conditions>(std::move(draft))});
}

std::string post(std::string_view body) {
  return request("POST /", fmt::format("Content-Type: application/json\r\nContent-Length: {}\r\n",
                                       body.size())) +
         std::string(body);
}

std::shared_ptr<const policy::Policy> compiled(std::vector<Rule> network) {
  return std::make_shared<policy::Policy>(
      Rules{.network = std::move(network), .secrets = {{"KEY", {allow(kHost)}}}});
}

class Live : public Rig {
 protected:
  Live() {
    settings.on_question = [this](const Question& question) {
      const std::scoped_lock lock(mutex_);
      asked_.push_back(question);
      news_.notify_one();
    };
  }
  ~Live() override { audit_log(); }

  Question next_question() {
    std::unique_lock lock(mutex_);
    if (!news_.wait_for(lock, std::chrono::seconds(10), [&] { return !asked_.empty(); }))
      throw std::runtime_error("nothing was asked");
    Question question = std::move(asked_.front());
    asked_.pop_front();
    return question;
  }

  Peer sent(const std::string& message) {
    Peer client = tunnel();
    client.send(message);
    return client;
  }

  // A request whose response has begun.
  struct Open {
    Peer client;
    Peer server;
  };
  Open open(const std::string& message, std::string_view head = kOpenEnded) {
    Open both{sent(message), accept()};
    both.server.read_message();
    both.server.send(head);
    both.client.read_head();
    return both;
  }

  static bool flows(Open& both) {
    both.server.send("2\r\nhi\r\n");
    return both.client.read_until("hi").ends_with("hi");
  }

  Reloaded reload(Rules rules) {
    return proxy().set_policy(std::make_shared<policy::Policy>(std::move(rules)));
  }
  Reloaded reload_network(std::vector<Rule> rules) {
    return proxy().set_policy(compiled(std::move(rules)));
  }

 private:
  std::mutex mutex_;
  std::condition_variable news_;
  std::deque<Question> asked_;
};

TEST_F(Live, ARemovedGrantEndsItsStreamsAndNoOthers) {
  Open kept = open(request("GET /kept"));
  Open ended = open(request("GET /ended"));
  Open socket = open(request("GET /ended", "Connection: Upgrade\r\nUpgrade: websocket\r\n"),
                     "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\n"
                     "Upgrade: websocket\r\n\r\n");
  EXPECT_EQ(reload_network({deny(kHost, {}, "/ended"), allow(kHost)}).ended, 2);
  for (Peer* peer : {&ended.client, &ended.server, &socket.client, &socket.server})
    EXPECT_TRUE(peer->ends());
  EXPECT_TRUE(flows(kept));
  EXPECT_THAT(audit_log(),
              HasSubstr(R"("reason":"rule_denied","message":"the policy has changed)"));
}

TEST_F(Live, AStreamEndsWhenItsRuleBeginsToAsk) {
  Open both = open(request("GET /"));
  EXPECT_EQ(reload_network({ask()}).ended, 1);
  EXPECT_THAT(audit_log(), HasSubstr(R"("reason":"revoked")"));
}

TEST_F(Live, ARequestThatIsStillDiallingIsRefused) {
  Peer client = sent(request("GET /"));
  const Peer silent = accept_raw();
  EXPECT_EQ(reload({}).ended, 1);
  EXPECT_THAT(client.read_message(), is_failure(403, "not_allowed"));
}

TEST_F(Live, SecretsAreMatchedByName) {
  Open both = open(request("GET /", bearer()));
  EXPECT_EQ(reload({.secrets = {{"NEW", {}}, {"KEY", {allow(kHost)}}}}).ended, 0);
  EXPECT_TRUE(flows(both));
  Peer client = sent(request("GET /", bearer()));
  EXPECT_THAT(accept().read_head(), HasSubstr(kRealKey));
}

TEST_F(Live, ARemovedSecretIsNotSentAndIsStillScrubbed) {
  Open both = open(request("GET /", bearer()));
  EXPECT_EQ(reload({.egress_hosts = {allow(kHost)}, .secrets = {{"NEW", {allow(kHost)}}}}).ended,
            1);
  EXPECT_THAT(sent(request("GET /", bearer())).read_message(),
              is_failure(403, "secret_not_allowed"));
  Peer client = sent(request("GET /"));
  Peer server = accept();
  server.read_head();
  server.send(response("", fmt::format("Echo: {}\r\n", kRealKey)));
  EXPECT_THAT(client.read_head(), HasSubstr(kPlaceholder));
}

TEST_F(Live, ANewConditionIsTriedOnTheBodyThatWasSent) {
  Open draft = open(post(R"({"draft":true})"));
  Open other = open(post(R"({"draft":false})"));
  Open forgotten = open(post(fmt::format(R"({{"draft":true,"text":"{:100000}"}})", "")));
  EXPECT_EQ(reload_network({only_drafts()}).ended, 2);
  EXPECT_TRUE(flows(draft));
  EXPECT_THAT(audit_log(), HasSubstr("its body was sent before"));
}

TEST_F(Live, AnOpenStreamOfMcpListsToolsByTheNewPolicy) {
  const auto without = [](const char* tool) {
    return compiled({with(deny(kHost), {{"mcp:tools/call"}, {tool}}), allow(kHost)});
  };
  settings.policy = without("first");
  Open both = open(request("GET /"), "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\n");
  EXPECT_EQ(proxy().set_policy(without("second")).ended, 0);
  both.server.send(R"(data: {"result":{"tools":[{"name":"first"},{"name":"second"}]}})"
                   "\n\n");
  EXPECT_THAT(both.client.read_until("]}}"), HasSubstr(R"([{"name":"first"}])"));
}

TEST_F(Live, ABudgetKeepsItsCountAndChargesOnce) {
  const auto budget = [](Rule rule, const char* key) {
    rule.origin.key = key;
    return with(std::move(rule), {.per_run = 2});
  };
  settings.policy = compiled({budget(allow(kHost), "rules[0]")});
  const Open first = open(request("GET /"));
  reload_network({budget(allow("other.test"), "rules[0]"), budget(allow(kHost), "rules[1]")});
  const Open second = open(request("GET /"));
  EXPECT_THAT(sent(request("GET /")).read_message(), is_failure(403, "budget_spent"));
  EXPECT_EQ(reload_network({budget(allow(kHost, {"GET"}), "rules[7]")}).ended, 0);
  EXPECT_THAT(sent(request("GET /")).read_message(), is_failure(403, "budget_spent"));
}

TEST_F(Live, ARawTunnelEndsWithItsRule) {
  const Rules raw{.raw_tcp = {allow("api.test:80")}};
  settings.policy = std::make_shared<policy::Policy>(raw);
  settings.secrets.clear();
  use_tls = false;
  Peer client = tunnel("api.test:80");
  Peer server = accept_raw();
  EXPECT_EQ(reload(raw).ended, 0);
  client.send("ping");
  EXPECT_EQ(server.read(4), "ping");
  EXPECT_EQ(reload({}).ended, 1);
  EXPECT_TRUE(client.ends() && server.ends());
  EXPECT_THAT(audit_log(), HasSubstr(R"("reason":"revoked")"));
}

TEST_F(Live, NothingLeavesBeforeTheAnswerAndOnceIsOnce) {
  settings.policy = compiled({ask()});
  const std::string message = request("PUT /a?b", bearer() + "Content-Length: 2\r\n") + "hi";
  Peer client = sent(message);
  const Question question = next_question();
  EXPECT_EQ(question.request.path, "/a");
  EXPECT_THAT(question.secrets, ElementsAre("KEY"));
  EXPECT_EQ(proxy().questions().size(), 1);
  EXPECT_FALSE(upstream_was_dialled());

  EXPECT_TRUE(proxy().answer(question.id, Answer::kOnce, "test"));
  EXPECT_FALSE(proxy().answer(question.id, Answer::kOnce, "test"));
  Peer server = accept();
  EXPECT_THAT(server.read_message(), testing::AllOf(HasSubstr(kRealKey), EndsWith("hi")));
  EXPECT_EQ(reload_network({ask()}).ended, 0);
  server.send(response("done"));
  EXPECT_THAT(client.read_message(), EndsWith("done"));

  client.send(message);
  proxy().answer(next_question().id, Answer::kDeny, "test");
  EXPECT_THAT(client.read_message(), is_failure(403, "ask_denied"));
  EXPECT_THAT(audit_log(), HasSubstr(fmt::format(R"("question":"{}","answer":"once","by":"test")",
                                                 question.id)));
}

TEST_F(Live, AnAnswerForTheRunCoversTheSameRequestAlone) {
  settings.policy = compiled({ask()});
  std::vector<Peer> clients;
  for (const std::string& message : {request("GET /a"), request("GET /a"), request("GET /b"),
                                     request("PUT /a"), request("GET /a", bearer())}) {
    clients.push_back(sent(message));
    next_question();
  }
  proxy().answer(proxy().questions().front().id, Answer::kForRun, "test");
  clients.push_back(sent(request("GET /a")));
  std::vector<Peer> servers;
  while (servers.size() < 3) {
    servers.push_back(accept());
    EXPECT_THAT(servers.back().read_head(), HasSubstr("GET /a "));
  }
  EXPECT_EQ(proxy().questions().size(), 3);
}

TEST_F(Live, ALargeBodyWaitsAtTheClientAndArrivesWhole) {
  settings.policy = compiled({ask()});
  const std::string body(std::size_t{32} << 20, 'x');
  Peer client = tunnel();
  std::atomic<bool> taken = false;
  const std::jthread sender([&] { taken = client.send(post(body)); });
  const Question question = next_question();
  proxy().questions();
  EXPECT_FALSE(taken);
  proxy().answer(question.id, Answer::kOnce, "test");
  EXPECT_TRUE(accept().read_message().ends_with(body));
}

TEST_F(Live, AClientThatHangsUpWithdrawsItsRequest) {
  settings.policy = compiled({ask()});
  for (const std::string& message : {request("GET /"), post(std::string(30'000, 'x'))}) {
    Peer client = sent(message);
    const Question question = next_question();
    client.close();
    EXPECT_FALSE(proxy().answer(question.id, Answer::kOnce, "test"));
  }
  EXPECT_FALSE(upstream_was_dialled());
  EXPECT_THAT(audit_log(), testing::AllOf(HasSubstr("withdrawn"), Not(HasSubstr("allowed"))));
}

TEST_F(Live, AReloadSettlesWhatItDecides) {
  settings.policy = compiled({ask()});
  std::vector<Peer> clients;
  for (const std::string& message :
       {post(R"({"draft":true})"), request("GET /no"), request("GET /")}) {
    clients.push_back(sent(message));
    next_question();
  }
  const std::string undecided = proxy().questions().back().id;
  EXPECT_EQ(reload_network({deny(kHost, {}, "/no"), only_drafts(), ask()}).ended, 1);
  EXPECT_THAT(clients[1].read_message(), is_failure(403, "rule_denied"));
  EXPECT_THAT(accept().read_message(), EndsWith(R"({"draft":true})"));
  ASSERT_EQ(proxy().questions().size(), 1);
  EXPECT_EQ(proxy().questions().front().id, undecided);
  EXPECT_EQ(reload_network({allow(kHost)}).released, 1);
  EXPECT_THAT(accept().read_head(), HasSubstr("GET / "));
}

TEST_F(Live, OnlySoManyWait) {
  settings.policy = compiled({ask()});
  use_tls = false;
  std::vector<Peer> clients;
  while (clients.size() < 64) {
    clients.push_back(sent(request("GET /")));
    next_question();
  }
  EXPECT_THAT(sent(request("GET /")).read_message(), is_failure(403, "ask_limit"));
}

TEST_F(Live, HeldBodiesHaveATotalLimitThatFreesUp) {
  settings.policy =
      compiled({with(allow(kHost), {.body = only_drafts().terms->body, .ask = true})});
  use_tls = false;
  const std::string whole = post(fmt::format(R"({{"draft":true,"text":"{:1048000}"}})", ""));
  const std::string unfinished = whole.substr(0, whole.size() - 1);
  std::vector<Peer> clients;
  while (clients.size() < 260) clients.push_back(sent(unfinished));
  std::vector<pollfd> sockets;
  sockets.reserve(clients.size());
  for (const Peer& client : clients) sockets.push_back({client.socket(), POLLIN, 0});
  ASSERT_GT(poll(sockets.data(), sockets.size(), 10'000), 0);
  const auto refused = std::ranges::find(sockets, POLLIN, &pollfd::revents) - sockets.begin();
  EXPECT_THAT(clients.at(static_cast<std::size_t>(refused)).read_message(),
              is_failure(503, "bodies_held"));
  for (Peer& client : clients) client.half_close();
  for (Peer& client : clients) client.read_to_end();
  const Peer client = sent(whole);
  EXPECT_EQ(next_question().request.path, "/");
}

}  // namespace
}  // namespace stashbase::proxy
