#include <gtest/gtest.h>

#include "rules.h"

namespace stashbase::policy {
namespace {

using Effect = Operation::Effect;

constexpr const char* kHost = "api.cloud.test";

Rule with(Rule rule, Terms terms) {
  rule.terms = std::make_shared<const Terms>(std::move(terms));
  return rule;
}

Rules read_only_cloud(std::vector<Rule> network) {
  return {.network = std::move(network),
          .egress_hosts = {allow("*.cloud.test")},
          .read_only = {{Protocol::kAws, {HostPattern::parse("*.cloud.test")}}}};
}

Request asking(const std::string& method, std::vector<Operation> operations) {
  Request request = make_request(method, kHost, "/");
  request.facts.operations = std::move(operations);
  return request;
}

Verdict verdict_on(const Rules& rules, const std::string& method, const Operation& operation) {
  return decide(Policy(rules), asking(method, {operation})).verdict;
}

TEST(ReadOnly, AHostWideGrantAllowsReadsAlone) {
  const Rules rules = read_only_cloud({});
  EXPECT_EQ(verdict_on(rules, "POST", {"a:Get", "", Effect::kRead}), Verdict::kAllowed);
  for (const Effect effect : {Effect::kWrite, Effect::kCredential, Effect::kUnknown})
    EXPECT_EQ(verdict_on(rules, "POST", {"a:B", "", effect}), Verdict::kReadOnly);
}

TEST(ReadOnly, ARuleThatNamesAWritingMethodOpensWritesButNoCredentials) {
  const Rules rules = read_only_cloud({allow(kHost, {"POST"})});
  EXPECT_EQ(verdict_on(rules, "POST", {"a:Put", "", Effect::kWrite}), Verdict::kAllowed);
  EXPECT_EQ(verdict_on(rules, "PUT", {"a:Put", "", Effect::kWrite}), Verdict::kReadOnly);
  EXPECT_EQ(verdict_on(rules, "POST", {"a:Key", "", Effect::kCredential}), Verdict::kReadOnly);
}

TEST(ReadOnly, ARuleForGetOpensNoWriteByGet) {
  const Rules exact = read_only_cloud({allow(kHost, {"GET"})});
  EXPECT_EQ(verdict_on(exact, "GET", {"a:Put", "", Effect::kWrite}), Verdict::kReadOnly);
  EXPECT_EQ(verdict_on(exact, "GET", {"a:New", "", Effect::kUnknown}), Verdict::kAllowed);
  const Rules wide = read_only_cloud({allow("*.cloud.test", {"GET"})});
  EXPECT_EQ(verdict_on(wide, "GET", {"a:New", "", Effect::kUnknown}), Verdict::kReadOnly);
}

TEST(ReadOnly, AnExceptionHoldsBehindAHostWideRuleAndOnlyForItsResource) {
  const Rules rules = read_only_cloud({allow(kHost), with(allow(kHost), {{"S3:put*"}, {"b/*"}})});
  EXPECT_EQ(verdict_on(rules, "PUT", {"s3:PutObject", "b/k", Effect::kWrite}), Verdict::kAllowed);
  for (const char* other : {"B/k", "c/k", ""})
    EXPECT_EQ(verdict_on(rules, "PUT", {"s3:PutObject", other, Effect::kWrite}),
              Verdict::kReadOnly);
}

TEST(ReadOnly, AnAskIsAnExceptionForWritesButNotForCredentials) {
  const Policy policy(read_only_cloud({allow(kHost), with(allow(kHost), {.ask = true})}));
  const Operation read{"a:Get", "", Effect::kRead};
  EXPECT_FALSE(decide(policy, asking("POST", {read})).asks());
  const Request both = asking("POST", {read, {"a:Put", "", Effect::kWrite}});
  const Decision decision = decide(policy, both);
  EXPECT_TRUE(decision.allowed() && decision.asks());
  EXPECT_EQ(decision.operation->name, "a:Put");
  EXPECT_EQ(decide(policy, asking("POST", {{"a:Key", "", Effect::kCredential}})).verdict,
            Verdict::kReadOnly);
}

TEST(Ask, WhatARequestLeavesOpenIsAskedAboutAndOpensNothing) {
  const Rule ask = with(allow(kHost), {.operations = {"a:Put"}, .resources = {"b"}, .ask = true});
  const Policy open({.network = {ask, allow(kHost)}});
  EXPECT_TRUE(decide(open, asking("PUT", {{"a:Put", ""}})).asks());
  EXPECT_FALSE(decide(open, asking("PUT", {{"a:Put", "c"}})).asks());
  EXPECT_EQ(verdict_on({.network = {ask}}, "PUT", {"a:Put", ""}), Verdict::kNotAllowed);
}

TEST(Ask, TheListingOfRefsBeforeAPushIsNotAskedAbout) {
  const Policy policy({.network = {with(allow(kHost), {.operations = {"git:push"}, .ask = true})}});
  EXPECT_FALSE(decide(policy, asking("GET", {{"git:push", "", Effect::kWrite, true}})).asks());
  EXPECT_TRUE(decide(policy, asking("POST", {{"git:push", "refs/x", Effect::kWrite}})).asks());
}

TEST(ReadOnly, AGuardsExceptionOpensNoHost) {
  Rules rules = read_only_cloud({});
  rules.exceptions = {with(allow("*"), {{"a:Put"}})};
  EXPECT_EQ(verdict_on(rules, "PUT", {"a:Put", "", Effect::kWrite}), Verdict::kAllowed);
  rules.egress_hosts.clear();
  EXPECT_EQ(verdict_on(rules, "PUT", {"a:Put", "", Effect::kWrite}), Verdict::kNotAllowed);
}

TEST(Operations, EachMustBeAllowed) {
  const Policy policy({.network = {with(allow(kHost), {{"git:push"}, {"refs/heads/agent/*"}})}});
  const Request mixed =
      asking("POST", {{"git:push", "refs/heads/agent/a"}, {"git:push", "refs/heads/main"}});
  const Decision decision = decide(policy, mixed);
  EXPECT_EQ(decision.verdict, Verdict::kNotAllowed);
  EXPECT_EQ(decision.operation, &mixed.facts.operations[1]);
  EXPECT_FALSE(decide(policy, asking("POST", {})).allowed());
}

TEST(Operations, AnOpenResourceMeetsADenyUnlessTheOperationIsTentative) {
  const Rules rules{.network = {with(deny(kHost), {{"git:push"}, {"refs/heads/main"}}),
                                with(allow(kHost), {{"git:push"}, {"refs/heads/*"}})}};
  EXPECT_EQ(verdict_on(rules, "GET", {.name = "git:push"}), Verdict::kRuleDenied);
  EXPECT_EQ(verdict_on(rules, "GET", {.name = "git:push", .tentative = true}), Verdict::kAllowed);
}

TEST(Operations, AnUnreadableRequestIsDeniedOnlyWhereItsOperationsMatter) {
  Request request = asking("POST", {});
  request.facts.problem = "it has two readings";
  const Rule on_operation = with(deny(kHost), {{"graphql:mutation.*"}});
  EXPECT_EQ(decide(Policy({.network = {on_operation, allow(kHost)}}), request).verdict,
            Verdict::kUnreadable);
  EXPECT_EQ(decide(Policy(read_only_cloud({})), request).verdict, Verdict::kUnreadable);
  EXPECT_TRUE(decide(Policy({.network = {allow(kHost), on_operation}}), request).allowed());
}

TEST(Budgets, ARequestCountsOnceAgainstEachRuleThatAllowsIt) {
  const Rule capped = with(allow(kHost), {.per_run = 1});
  const Policy policy({.network = {capped}, .secrets = {{"KEY", {allow(kHost), capped}}}});
  Request request = asking("POST", {{"a:One"}, {"a:Two"}});
  EXPECT_EQ(decide(policy, request).charged.size(), 1U);
  request.secrets = {0};
  EXPECT_EQ(decide(policy, request).charged.size(), 2U);
}

}  // namespace
}  // namespace stashbase::policy
