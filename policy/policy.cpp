#include "policy/policy.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "policy/rule_sets.h"

namespace stashbase::policy {
namespace {

template <typename Pattern>
std::string joined(const std::vector<Pattern>& patterns) {
  std::string text;
  for (const Pattern& pattern : patterns) text += (text.empty() ? "" : ",") + pattern.to_string();
  return text.empty() ? "*" : text;
}

std::vector<Rule> main_list(Rules& rules) {
  std::vector<Rule> list = std::move(rules.deny_hosts);
  std::ranges::move(rules.network, std::back_inserter(list));
  std::ranges::move(rules.egress_hosts, std::back_inserter(list));
  return list;
}

// Denies, asks, allows; and of each, those with a budget first. An allow stays ahead of the asks
// only as their exception: if it is written before each that it meets, and lies within it.
// It moves the rules out of `rules`.
std::vector<Rule> in_order_of_trial(std::vector<Rule>& rules) {
  enum class Rank : std::uint8_t { kDeny, kException, kAsk, kAllow };
  std::vector<const Rule*> asks;
  for (const Rule& rule : rules) {
    if (rule.asks()) asks.push_back(&rule);
  }
  const auto rank_of = [&](const Rule& rule) {
    if (rule.action == Action::kDeny) return Rank::kDeny;
    if (rule.asks()) return Rank::kAsk;
    Rank rank = Rank::kAllow;
    for (const Rule* ask : asks) {
      if (!may_overlap(*ask, rule)) continue;
      if (ask < &rule || !matches_all_of(*ask, rule)) return Rank::kAllow;
      rank = Rank::kException;
    }
    return rank;
  };
  std::multimap<std::pair<Rank, bool>, Rule*> ranked;
  for (Rule& rule : rules)
    ranked.insert({{rank_of(rule), !rule.terms || !rule.terms->has_budget()}, &rule});
  std::vector<Rule> ordered;
  ordered.reserve(rules.size());
  for (const auto& [rank, rule] : ranked) ordered.push_back(std::move(*rule));
  return ordered;
}

RuleList with_asks_denied(const RuleList& list) {
  std::vector<Rule> rules = list.rules();
  for (Rule& rule : rules) {
    if (rule.asks()) rule.action = Action::kDeny;
  }
  return RuleList(std::move(rules));
}

}  // namespace

std::string Origin::to_string() const {
  if (line == 0) return file.empty() ? key : fmt::format("{} ({})", key, file);
  return fmt::format("{} ({}:{})", key, file, line);
}

std::string_view word_for(Action action, bool asks) {
  if (asks) return "ask";
  return action == Action::kAllow ? "allow" : "deny";
}

std::string Rule::to_string() const {
  std::string but;
  for (const Rule& rule : unless) {
    but += but.empty() ? " except " : "; ";
    but += rule.terms ? rule.terms->to_string() : joined(rule.paths);
  }
  const std::string more = terms ? terms->to_string() : "";
  return fmt::format("{} {} {} {}{}{}", word_for(action, asks()),
                     methods.empty() ? "*" : fmt::to_string(fmt::join(methods, ",")), joined(hosts),
                     joined(paths), more.empty() ? "" : " (" + more + ")", but);
}

RuleList::RuleList(std::vector<Rule> rules) : rules_(std::move(rules)) {
  for (std::uint32_t rule = 0; rule < rules_.size(); ++rule) {
    for (std::uint32_t host = 0; host < rules_[rule].hosts.size(); ++host) {
      const HostPattern& pattern = rules_[rule].hosts[host];
      auto& index = pattern.kind == HostPattern::Kind::kExact ? exact_ : subdomains_;
      (pattern.kind == HostPattern::Kind::kAny ? any_ : index[pattern.name])
          .push_back({rule, host});
    }
  }
}

Policy::Policy(Rules rules)
    : deny_host_count_(rules.deny_hosts.size()),
      egress_host_count_(rules.egress_hosts.size()),
      rules_(main_list(rules)),
      raw_tcp_(std::move(rules.raw_tcp)),
      read_only_(std::move(rules.read_only)),
      exceptions_(std::move(rules.exceptions)) {
  std::vector<Rule> narrowed;
  const auto collect = [&](const std::vector<Rule>& list) {
    std::ranges::copy_if(list, std::back_inserter(narrowed),
                         [](const Rule& rule) { return rule.terms && rule.terms->narrows(); });
  };
  collect(rules_.rules());
  for (const Rule& rule : rules_.rules()) collect(rule.unless);
  for (SecretRules& secret : rules.secrets) {
    collect(secret.rules);
    secrets_.push_back({std::move(secret.name), RuleList(in_order_of_trial(secret.rules))});
  }
  narrowed_ = RuleList(std::move(narrowed));
}

Policy Policy::with_secrets_first(const std::vector<std::string>& names) const {
  Policy result = *this;
  std::vector<Secret> rest = std::exchange(result.secrets_, {});
  for (const std::string& name : names) {
    const auto found = std::ranges::find(rest, name, &Secret::name);
    result.secrets_.push_back(found == rest.end() ? Secret{name, {}} : std::move(*found));
    if (found != rest.end()) rest.erase(found);
  }
  std::ranges::move(rest, std::back_inserter(result.secrets_));
  return result;
}

Policy Policy::unattended() const {
  Policy result = *this;
  result.rules_ = with_asks_denied(rules_);
  for (Secret& secret : result.secrets_) secret.rules = with_asks_denied(secret.rules);
  return result;
}

const ReadOnly* Policy::read_only_at(const Authority& to) const {
  const auto found = std::ranges::find_if(read_only_, [&](const ReadOnly& entry) {
    return std::ranges::any_of(entry.hosts, [&](auto& host) { return host.matches(to); });
  });
  return found == read_only_.end() ? nullptr : &*found;
}

const Rule* Policy::raw_tcp_rule(const Authority& to) const {
  const Rule* found = nullptr;
  bool denied = false;
  const auto each_match = [&](const RuleList& list, auto visit) {
    list.for_host(to.host, [&](const std::vector<RuleList::Candidate>& group) {
      for (const auto [rule, host] : group) {
        if (list.rules()[rule].hosts[host].matches(to)) visit(list.rules()[rule]);
      }
    });
  };
  each_match(raw_tcp_, [&](const Rule& rule) { found = &rule; });
  // Nothing can be told of what passes, so any deny or ask for this host and port may apply.
  if (found)
    each_match(rules_,
               [&](const Rule& rule) { denied |= rule.action == Action::kDeny || rule.asks(); });
  return denied ? nullptr : found;
}

bool Policy::may_allow(std::string_view host) const {
  bool found = false;
  const auto search = [&](const RuleList& list) {
    list.for_host(host, [&](const std::vector<RuleList::Candidate>& group) {
      for (const auto& candidate : group)
        found |= list.rules()[candidate.rule].action == Action::kAllow;
    });
  };
  search(rules_);
  search(raw_tcp_);
  for (const Secret& secret : secrets_) search(secret.rules);
  return found;
}

bool Policy::is_deny_host(const Rule& rule) const {
  const Rule* first = rules_.rules().data();
  return !std::less<>{}(&rule, first) && std::less<>{}(&rule, first + deny_host_count_);
}

bool Policy::is_egress_host(const Rule& rule) const {
  const Rule* end = rules_.rules().data() + rules_.rules().size();
  return !std::less<>{}(&rule, end - egress_host_count_) && std::less<>{}(&rule, end);
}

}  // namespace stashbase::policy
