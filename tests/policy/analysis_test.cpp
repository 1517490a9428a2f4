// The analyses reason about patterns. These tests hold them to decide(), request by request.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "policy/api/conditions.h"
#include "policy/dead_rules.h"
#include "policy/gains.h"
#include "policy/term_gains.h"
#include "rules.h"

namespace stashbase::policy {
namespace {

using Texts = std::vector<std::string>;

// Few names and segments, so that rules often overlap.
class Generator {
 public:
  Generator(unsigned seed, bool ambiguous) : random_(seed), ambiguous_(ambiguous) {}

  Rules rules() {
    Rules made{.secrets = {{"S"}, {"T"}}};
    if (below(5) == 0) made.deny_hosts.push_back(deny(host()));
    for (std::size_t n = below(6); n > 0; --n) made.network.push_back(rule());
    for (std::size_t n = below(3); n > 0; --n) made.egress_hosts.push_back(allow(host()));
    for (SecretRules& secret : made.secrets) {
      for (std::size_t n = below(4); n > 0; --n) secret.rules.push_back(rule());
    }
    return made;
  }

  // Most edits are small, and those are the ones whose effect is easy to miss.
  Rules edited(Rules made) {
    for (std::size_t n = 1 + below(2); n > 0; --n) {
      auto& list = below(2) == 0 ? made.network : made.secrets[below(2)].rules;
      const auto place = [&] { return list.begin() + static_cast<long>(below(list.size())); };
      const std::size_t edit = list.empty() ? 0 : below(5);
      if (edit == 0) list.push_back(rule());
      if (edit == 1) list.erase(place());
      if (edit == 2) std::iter_swap(place(), place());
      if (edit == 3) place()->paths = {path()};
      if (edit == 4) place()->hosts = {HostPattern::parse(host())};
    }
    return made;
  }

 private:
  std::size_t below(std::size_t end) { return random_() % end; }
  std::string one_of(const Texts& texts) { return texts[below(texts.size())]; }
  std::string host() {
    return one_of({"a.t.test", "a.t.test", "a.t.test", "t.test", "*.t.test", "*.test", "*"}) +
           one_of({"", "", ":443"});
  }
  PathPattern path() {
    if (ambiguous_ && below(3) == 0) {
      return PathPattern::parse(
          one_of({"/a%2Fb", "/a%2F*", "/%61/*", "/a;b", "/*;b", "/a%2Fb/../b", "/a\\b"}));
    }
    return PathPattern::parse(one_of(
        {"*", "/", "/a", "/a*", "/a/*", "/*/b", "/a/b", "/*b", "/*/a/*", "/*/b/*", "/a/*/b"}));
  }
  Rule rule() {
    Rule made = below(5) < 3 ? allow(host()) : deny(host());
    if (below(5) == 0) made.hosts.push_back(HostPattern::parse(host()));
    for (auto n = below(3); n > 0; --n) made.methods.push_back(one_of({"GET", "POST", "TRACE"}));
    for (auto n = below(3); n > 0; --n) made.paths.push_back(path());
    return made;
  }

  std::mt19937 random_;
  bool ambiguous_;
};

std::vector<Request> every_request() {
  std::vector<Request> requests;
  for (const char* path :
       {"/",        "/a",     "/b",     "/ab",    "/az",    "/z",     "/a/b",
        "/a/z",     "/z/b",   "/a/z/b", "/z/a/b", "/z/a/z", "/z/b/z", "/a/b/z",
        "/z/a/b/z", "/a/a/b", "/a%2Fb", "/a%2Fz", "/%61/z", "/a;b",   "/z/../a"}) {
    for (const char* host : {"a.t.test", "z.t.test", "t.test", "z.test", "z.example"}) {
      for (const char* port : {":443", ":81"}) {
        for (const char* method : {"GET", "POST", "PUT", "TRACE"}) {
          Request request = make_request(method, std::string(host) + port, path);
          requests.push_back(request);
          request.secrets = {0};
          requests.push_back(request);
          request.secrets = {1};
          requests.push_back(request);
          // Each kind of compound request, for a third of the places.
          if (requests.size() / 4 % 3 == 0) request.secrets = {0, 1};
          if (requests.size() / 4 % 3 == 1) request.other_credential = true;
          if (requests.size() / 4 % 3 == 2) request.add_method("GET");
          requests.push_back(request);
        }
      }
    }
  }
  return requests;
}

// 0 for a denial, and more the further a request may reach.
int access_of(const Policy& policy, const Request& request) {
  const Decision decision = decide(policy, request);
  return decision.allowed() ? 1 + static_cast<int>(decision.reach) : 0;
}

// `policy` less one of its rules. The main list's order is all that decides.
Policy without(const Policy& policy, const Rule* left_out) {
  const auto kept = [&](const RuleList& list) {
    std::vector<Rule> rules;
    for (const Rule& rule : list.rules()) {
      if (&rule != left_out) rules.push_back(rule);
    }
    return rules;
  };
  Rules rules{.network = kept(policy.rules())};
  for (const auto& secret : policy.secrets())
    rules.secrets.push_back({secret.name, kept(secret.rules)});
  return Policy(rules);
}

// Rules on two hosts and one path, so that their terms decide.
class TermsGenerator {
 public:
  explicit TermsGenerator(unsigned seed) : random_(seed) {}

  Rules rules() {
    Rules made{.secrets = {{"S"}}};
    for (std::size_t n = below(5); n > 0; --n) made.network.push_back(rule());
    for (std::size_t n = below(4); n > 0; --n) made.secrets[0].rules.push_back(rule());
    if (below(3) == 0) made.egress_hosts.push_back(allow("*.t.test"));
    if (below(2) == 0) made.read_only.push_back({Protocol::kAws, {HostPattern::parse("a.t.test")}});
    return made;
  }

  Rules edited(Rules made) {
    auto& list = below(2) == 0 ? made.network : made.secrets[0].rules;
    const auto place = [&] { return list.begin() + static_cast<long>(below(list.size())); };
    const std::size_t edit = list.empty() ? 0 : below(6);
    if (edit == 0) list.insert(list.empty() ? list.end() : place(), rule());
    if (edit == 1) list.erase(place());
    if (edit == 2) std::iter_swap(place(), place());
    if (edit == 3) place()->methods = methods();
    if (edit >= 4) {
      Rule& changed = *place();
      changed.terms = terms(changed.action);
    }
    return made;
  }

 private:
  std::size_t below(std::size_t end) { return random_() % end; }
  std::string one_of(const Texts& texts) { return texts[below(texts.size())]; }
  Texts methods() { return below(2) == 0 ? Texts() : Texts{one_of({"GET", "POST"})}; }
  std::shared_ptr<const Terms> terms(Action action) {
    Terms made;
    for (auto n = below(3); n > 0; --n)
      made.operations.push_back(one_of({"s3:*", "s3:Get*", "s3:Put", "s3:GetKey", "git:push"}));
    if (!made.operations.empty() && below(2) == 0) made.resources = {one_of({"a*", "ab", "*b"})};
    if (below(5) == 0) {
      const Condition most{"n", Condition::Kind::kRange, {}, {}, std::int64_t(below(2))};
      made.body = std::make_shared<const Conditions>(
          Conditions{.all = {most}, .denies = action == Action::kDeny});
    }
    if (action == Action::kAllow && below(3) == 0) made.per_run = below(2) == 0 ? 1 : 2;
    return made.narrows() || made.has_budget() ? std::make_shared<const Terms>(made) : nullptr;
  }
  Rule rule() {
    const std::string host = one_of({"a.t.test", "a.t.test", "*.t.test"});
    Rule made = below(3) < 2 ? allow(host, methods()) : deny(host, methods());
    made.terms = terms(made.action);
    return made;
  }

  std::mt19937 random_;
};

std::vector<Request> every_operation() {
  using enum Operation::Effect;
  std::vector<std::vector<Operation>> asked = {{}, {{"git:push", "", kWrite, true}}};
  for (const std::string resource : {"", "ab", "az", "zb", "z"}) {
    asked.push_back({{"s3:GetThing", resource, kRead}});
    asked.push_back({{"s3:GetKey", resource, kCredential}});
    asked.push_back({{"s3:Put", resource, kWrite}});
    asked.push_back({{"s3:Unknown", resource, kUnknown}});
    if (!resource.empty()) asked.push_back({{"git:push", resource, kWrite}});
  }
  const Header type{"content-type", "application/json"};
  std::vector<Request> requests;
  for (const char* host : {"a.t.test", "z.t.test"}) {
    for (const char* method : {"GET", "POST", "PUT"}) {
      for (const char* body : {"", R"({"n":0})", R"({"n":1})", R"({"n":2})"}) {
        Request request = make_request(method, host, "/");
        read_json_body({request, "", {&type, 1}, body}, request.facts);
        for (const auto& operations : asked) {
          request.facts.operations = operations;
          requests.push_back(request);
          requests.push_back(request);
          requests.back().secrets = {0};
        }
      }
    }
  }
  return requests;
}

// How often the request can be sent in a run.
std::uint32_t allowance_of(const Decision& decision) {
  std::uint32_t least = decision.allowed() ? UINT32_MAX : 0;
  for (const Rule* rule : decision.charged) least = std::min(least, rule->terms->per_run);
  return least;
}

TEST(TermGains, NoneIsMissed) {
  const std::vector<Request> requests = every_operation();
  int widened = 0;
  int proven_not = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    SCOPED_TRACE(seed);
    TermsGenerator generator(seed);
    const Rules old_rules = generator.rules();
    const Rules new_rules = generator.edited(old_rules);
    const Policy before(old_rules);
    const Policy after(new_rules);
    ASSERT_TRUE(find_term_gains(before, before).list.empty());
    const TermGains gains = find_term_gains(before, after);
    ASSERT_TRUE(gains.complete);
    if (!gains.list.empty() ||
        !find_gains(Policy(without_terms(old_rules)), Policy(without_terms(new_rules)))
             .list.empty()) {
      ++widened;
      continue;
    }
    ++proven_not;
    for (const Request& request : requests) {
      const Decision now = decide(after, request);
      if (!now.allowed()) continue;
      const Decision then = decide(before, request);
      ASSERT_TRUE(allowance_of(now) <= allowance_of(then) && now.reach <= then.reach)
          << describe(now, request) << "; before: " << describe(then, request);
    }
  }
  EXPECT_GT(widened, 500);
  EXPECT_GT(proven_not, 500);
}

TEST(DeadRules, NoFindingIsFalseUnderTerms) {
  const std::vector<Request> requests = every_operation();
  std::size_t shadowed = 0;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    SCOPED_TRACE(seed);
    const Policy policy(TermsGenerator(seed).rules());
    const DeadRules dead = find_dead_rules(policy);
    if (dead.shadowed.empty() && dead.stranded.empty()) continue;
    shadowed += dead.shadowed.size();
    for (const Request& request : requests) {
      const Decision decision = decide(policy, request);
      for (const auto& [rule, by] : dead.shadowed)
        ASSERT_NE(decision.rule, rule) << describe(decision, request);
      ASSERT_TRUE(!decision.allowed() || request.secrets.empty() || dead.stranded.empty());
    }
  }
  EXPECT_GT(shadowed, 100U);
}

TEST(Gains, NoneIsMissedAndEveryExampleHolds) {
  const std::vector<Request> requests = every_request();
  int widened = 0;
  int proven_not = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    const bool ambiguous = seed % 4 == 0;
    Generator generator(seed, ambiguous);
    const Rules rules = generator.rules();
    const Policy before(rules);
    const Policy after(generator.edited(rules));
    const Gains gains = find_gains(before, after);
    ASSERT_TRUE(gains.complete && !gains.truncated);
    ++(gains.list.empty() ? proven_not : widened);

    std::set<std::string> gaining;
    for (const Gain& gain : gains.list) {
      gaining.insert(gain.secret);
      ASSERT_TRUE(gain.example || ambiguous);
      if (!gain.example) continue;
      const Request request = carrying(*gain.example, gain.secret, after).value_or(Request{});
      EXPECT_GT(access_of(after, request), access_of(before, request));
      EXPECT_EQ(gain.reach, access_of(before, request) > 0);
    }
    for (const Request& request : requests) {
      const int now = access_of(after, request);
      if (now == 0 || now <= access_of(before, request)) continue;
      ASSERT_FALSE(gaining.empty()) << describe(decide(after, request), request);
      if (request.secrets.size() > 1 || request.other_credential) continue;
      ASSERT_TRUE(gaining.contains(request.secrets.empty() ? ""
                                   : request.secrets[0]    ? "T"
                                                           : "S"))
          << describe(decide(after, request), request);
    }
  }
  EXPECT_GT(widened, 100);
  EXPECT_GT(proven_not, 100);
}

TEST(DeadRules, NoFindingIsFalse) {
  const std::vector<Request> requests = every_request();
  std::size_t shadowed = 0;
  std::size_t stranded = 0;
  for (unsigned seed = 0; seed < 240; ++seed) {
    SCOPED_TRACE(seed);
    const Policy policy(Generator(seed, seed % 4 == 0).rules());
    const DeadRules dead = find_dead_rules(policy);
    ASSERT_TRUE(dead.complete);
    shadowed += dead.shadowed.size();
    stranded += dead.stranded.size();
    std::vector<Policy> pruned;
    pruned.reserve(dead.shadowed.size());
    for (const auto& [rule, by] : dead.shadowed) {
      pruned.push_back(without(policy, rule));
      EXPECT_TRUE(!by.empty() && by.back() < rule);
    }
    for (const Request& request : requests) {
      const Decision decision = decide(policy, request);
      for (std::size_t i = 0; i < pruned.size(); ++i) {
        const Rule* rule = dead.shadowed[i].rule;
        const Decision other = decide(pruned[i], request);
        const bool reach_kept = !other.allowed() || other.reach == decision.reach ||
                                (rule->action == Action::kDeny && other.reach > decision.reach);
        if (decision.rule == rule || other.allowed() != decision.allowed() || !reach_kept) {
          FAIL() << rule->to_string() << " matters: " << describe(decision, request);
        }
      }
      for (const std::size_t secret : request.secrets) {
        if (decision.allowed() && std::ranges::count(dead.stranded, &policy.secrets()[secret]) > 0)
          FAIL() << describe(decision, request);
      }
    }
  }
  EXPECT_GT(shadowed, 100U);
  EXPECT_GT(stranded, 50U);
}

}  // namespace
}  // namespace stashbase::policy
