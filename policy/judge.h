#pragma once

#include <map>

#include "policy/decide.h"

namespace stashbase::policy {

// Judges one reading of a request: one of its operations and one of its methods, through one lens.
class Judge {
 public:
  struct Reading {
    const Operation* operation;  // null: the request has none
    std::string_view method;
    std::size_t lens;
  };

  // Whether the request's body meets conditions, which is the same in every reading.
  using Bodies = std::map<std::pair<const Conditions*, Action>, bool>;

  Judge(const Policy& policy, const Request& request, Reading reading, Bodies& bodies, Trace* trace)
      : policy_(policy), request_(request), reading_(reading), bodies_(bodies), trace_(trace) {}

  Decision decide();
  // Whether a pattern that was tried reads differently through other lenses.
  bool met_ambiguous_pattern() const { return met_ambiguous_pattern_; }

 private:
  using Result = TraceStep::Result;
  struct Match {
    const Rule* rule = nullptr;
    Reach reach = Reach::kPublic;
    bool allows() const { return rule && rule->action == Action::kAllow; }
  };

  Decision verdict(Verdict what, const Match& match, const Policy::Secret* secret = nullptr) const;
  Decision by_rules();
  Decision check_secrets();
  Decision closed();
  Decision hold_to_reads(Decision allowed, const ReadOnly& read_only);

  Match first_match(const RuleList& list, const Policy::Secret* secret);
  Result test(const Rule& rule) { return test(rule, rule.action); }
  Result test(const Rule& rule, Action as);
  Result test_terms(const Rule& rule, Action as);
  void note_asking(const RuleList& list, const Rule* first);
  bool meets(const Conditions& conditions, const JsonBody& body, Action as);
  bool is_exception(const Rule& rule) const;
  void record(const RuleList& list, const Policy::Secret* secret, const Rule* last);

  const Policy& policy_;
  const Request& request_;
  Reading reading_;
  Bodies& bodies_;
  Trace* trace_;
  bool exceptions_only_ = false;  // other allow rules do not match
  bool met_ambiguous_pattern_ = false;
  bool met_operation_rule_ = false;
  const Rule* near_miss_ = nullptr;
  std::vector<const Rule*> charged_;
  std::vector<const Rule*> asking_;
};

}  // namespace stashbase::policy
