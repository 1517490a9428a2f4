#include <gmock/gmock.h>

#include <random>

#include "rules.h"

namespace stashbase::policy {
namespace {

using testing::HasSubstr;

std::string_view code(const Policy& policy, const Request& request) {
  return code_of(decide(policy, request).verdict);
}

std::string_view code(const Policy& policy, const std::string& method, const std::string& host,
                      const std::string& target) {
  return code(policy, make_request(method, host, target));
}

Request with_secret(Request request) {
  request.secrets = {0};
  return request;
}

TEST(Decide, FollowsTheOrderOfTheSteps) {
  const Policy policy(
      {.deny_hosts = {deny("gist.x.test")},
       .network = {allow("*.x.test", {"DELETE"}, "/tmp/*"), deny("a.x.test", {"DELETE"})},
       .egress_hosts = {allow("*.x.test:443")}});
  EXPECT_EQ(code(policy, "DELETE", "gist.x.test", "/tmp/1"), "host_denied");
  EXPECT_EQ(code(policy, "DELETE", "a.x.test", "/tmp/1"), "allowed");
  EXPECT_EQ(code(policy, "delete", "A.x.test.", "/etc"), "rule_denied");
  EXPECT_EQ(code(policy, "GET", "a.x.test", "/etc"), "allowed");
  EXPECT_EQ(code(policy, "GET", "a.x.test:80", "/etc"), "not_allowed");
  EXPECT_EQ(code(policy, "GET", "x.test", "/"), "not_allowed");
}

TEST(Decide, ASecretOpensItsHostsOnlyToItself) {
  const Policy policy({.network = {deny("api.test", {}, "/admin")},
                       .egress_hosts = {allow("open.test")},
                       .secrets = {{"KEY", {allow("api.test"), deny("api.test", {"DELETE"})}}}});
  Request request = make_request("GET", "api.test", "/v1");
  EXPECT_EQ(code(policy, request), "not_allowed");
  EXPECT_THAT(describe(decide(policy, request), request), HasSubstr("placeholder of KEY"));
  EXPECT_EQ(code(policy, with_secret(request)), "allowed");
  request.other_credential = true;
  EXPECT_EQ(code(policy, request), "other_credential");
  EXPECT_EQ(code(policy, with_secret(request)), "other_credential");
  request.other_credential = false;
  request.cleartext = true;
  EXPECT_EQ(code(policy, with_secret(request)), "secret_cleartext");

  EXPECT_EQ(code(policy, with_secret(make_request("DELETE", "api.test", "/v1"))), "secret_denied");
  EXPECT_EQ(code(policy, with_secret(make_request("TRACE", "api.test", "/v1"))), "secret_denied");
  EXPECT_EQ(code(policy, with_secret(make_request("GET", "api.test", "/admin"))), "rule_denied");
  EXPECT_EQ(code(policy, with_secret(make_request("GET", "open.test", "/"))), "secret_not_allowed");
}

TEST(Decide, NoSpellingGetsPastADeny) {
  const Policy policy({.network = {deny("a.test", {}, "/admin/*"), allow("a.test")}});
  for (const char* target :
       {"/admin/x", "//admin//x/", "/./admin/x", "/a/../admin/x", "/a//../../admin/x",
        "/a//../admin/x", "/%61dmin/x", "/admin%2fx", "/admin%5Cx", "/admin\\x",
        "/a/%2e%2E/admin/x", "/admin;v=1/x", "/a/..;/admin/x", "/%2561dmin/x",
        "/a/%252e%252e/admin/x", "/admin/../x", "/admin/x?/../.."}) {
    EXPECT_EQ(code(policy, "GET", "a.test", target), "rule_denied") << target;
  }
  for (const char* target :
       {"/admin", "/Admin/x", "/administer/x", "/@scope%2fname", "/x?/admin/y"}) {
    EXPECT_EQ(code(policy, "GET", "a.test", target), "allowed") << target;
  }
}

TEST(Decide, NoSpellingWidensAnAllow) {
  const Policy policy({.network = {allow("a.test", {}, "/acme/*/pull", "/p/a%2Fb/*", "/é x/%2a")}});
  for (const char* target : {"/acme/../evil/pull", "/evil/../acme/x/pull", "/acme/%2e%2e/evil/pull",
                             "/acme/x/push%3f/pull", "/acme/x/push;/pull", "/acme/x/push%00/pull",
                             "/acme/..%5cevil/pull", "/p/a/b/c", "/%C3%A9%20x/anything"}) {
    EXPECT_EQ(code(policy, "GET", "a.test", target), "not_allowed") << target;
  }
  for (const char* target :
       {"/acme/a/b/pull/", "/acme/a%20b/pull", "/p/a%2fb/c", "/%c3%a9%20x/%2A"}) {
    EXPECT_EQ(code(policy, "GET", "a.test", target), "allowed") << target;
  }
}

TEST(Decide, AnEncodedDenyAlsoCoversThePlainSpelling) {
  const Policy policy({.network = {deny("a.test", {}, "/p/a%2Fb"), allow("a.test")}});
  EXPECT_EQ(code(policy, "GET", "a.test", "/p/a/b"), "rule_denied");
}

TEST(Decide, JudgesEveryMethodThatARequestAsksFor) {
  const Policy policy({.network = {allow("a.test", {"GET", "POST"})}});
  EXPECT_EQ(code(policy, "POST", "a.test", "/x?a=1&%5Fmethod=delete"), "not_allowed");
  for (const char* header : {"X-HTTP-Method-Override", "x_method_override", "X-Http-Method"}) {
    Request request = make_request("POST", "a.test", "/x");
    EXPECT_TRUE(request.read_header(header, "GET, delete"));
    EXPECT_THAT(describe(decide(policy, request), request), HasSubstr("may read as DELETE /x"));
  }
  EXPECT_FALSE(make_request("GET", "a.test", "/x").read_header("X-Original-URL", "/admin"));
}

TEST(Decide, ReachFollowsHowTheHostIsWritten) {
  const Policy policy({.egress_hosts = {allow("*"), allow("db.corp"), allow("127.0.0.1:8080")}});
  const auto reach = [&](const char* host) {
    return decide(policy, make_request("GET", host, "/")).reach;
  };
  EXPECT_EQ(reach("other.corp"), Reach::kPublic);
  EXPECT_EQ(reach("db.corp"), Reach::kPrivate);
  EXPECT_EQ(reach("127.0.0.1:8080"), Reach::kLocal);
  EXPECT_EQ(reach("127.0.0.1:8081"), Reach::kPublic);
}

TEST(Decide, TraceSaysWhyEachRuleDidNotMatch) {
  const Policy policy({.network = {allow("b.test"), allow("a.test:80"), allow("a.test", {"PUT"}),
                                   allow("a.test", {}, "/y"), deny("*"), allow("a.test")}});
  Trace trace;
  decide(policy, make_request("GET", "a.test", "/x"), &trace);
  std::vector<TraceStep::Result> results;
  for (const TraceStep& step : trace) results.push_back(step.result);
  using enum TraceStep::Result;
  EXPECT_THAT(results,
              testing::ElementsAre(kOtherHost, kOtherPort, kOtherMethod, kOtherPath, kMatched));
}

TEST(Decide, TheIndexAgreesWithAWalkDownTheList) {
  std::mt19937 random(7);
  const auto pick = [&](std::vector<std::string> from) { return from[random() % from.size()]; };
  for (int round = 0; round < 300; ++round) {
    std::vector<Rule> rules;
    rules.reserve(8);
    for (int i = 0; i < 8; ++i) {
      rules.push_back(make_rule(random() % 2 ? Action::kAllow : Action::kDeny,
                                pick({"*", "*.t", "*.a.t", "a.t", "b.a.t", "b.a.t:80", "*:443"}),
                                {pick({"GET", "PUT"})}, {pick({"*", "/a", "/a/*", "/*/b"})}));
    }
    const Policy policy({.network = rules});
    const Request request =
        make_request(pick({"GET", "PUT"}), pick({"t", "a.t", "b.a.t:80", "c.b.a.t"}),
                     pick({"/", "/a", "/a/b", "/c/b"}));
    const auto& list = policy.rules().rules();
    const auto first = std::ranges::find_if(list, [&](const Rule& rule) {
      return rule.hosts[0].matches(request.authority) && rule.methods == request.methods &&
             rule.paths[0].matches(request.readings, 0);
    });
    ASSERT_EQ(decide(policy, request).rule, first == list.end() ? nullptr : &*first) << round;
  }
}

TEST(Request, RefusesMalformedTargets) {
  for (const char* target : {"", "x", "*", "/a b", "/a#b", "/a\x7f", "/?_method=a%20b"}) {
    EXPECT_FALSE(Request().assign({"a.test", 443}, "GET", target)) << target;
  }
}

}  // namespace
}  // namespace stashbase::policy
