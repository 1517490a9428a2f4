#include "policy/gains.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "policy/decide.h"
#include "policy/search.h"

namespace stashbase::policy {
namespace {

std::string key_of(const Region& region) {
  return region.host.to_string() + ' ' + region.method + ' ' + region.path;
}

// The places of a longest rising run in `values`, which need not be adjacent.
std::vector<std::size_t> longest_rise(const std::vector<std::size_t>& values) {
  std::vector<std::size_t> ends;
  std::vector<std::size_t> previous(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto end =
        std::ranges::lower_bound(ends, values[i], {}, [&](std::size_t at) { return values[at]; });
    if (end != ends.begin()) previous[i] = *(end - 1);
    if (end == ends.end()) {
      ends.push_back(i);
    } else {
      *end = i;
    }
  }
  for (std::size_t i = ends.size(); i > 1; --i) ends[i - 2] = previous[ends[i - 1]];
  return ends;
}

// One list of rules in both policies, through one lens.
struct Pair {
  Pair(std::span<const Rule> old_rules, std::span<const Rule> new_rules, std::size_t lens,
       Budget& budget)
      : before(old_rules, lens, budget), after(new_rules, lens, budget) {
    const auto key = [](const Clause& c) { return (c.allows() ? '+' : '-') + key_of(c.region); };
    TextMap<std::size_t> old_places;
    for (std::size_t i = 0; i < before.all().size(); ++i)
      old_places.emplace(key(before.all()[i]), i);
    std::vector<std::size_t> from;
    std::vector<std::size_t> to;
    for (std::size_t i = 0; i < after.all().size(); ++i) {
      if (const auto same = old_places.find(key(after.all()[i])); same != old_places.end()) {
        from.push_back(same->second);
        to.push_back(i);
      }
    }
    std::vector<bool> old_kept(before.all().size());
    std::vector<bool> new_kept(after.all().size());
    for (const std::size_t i : longest_rise(from)) old_kept[from[i]] = new_kept[to[i]] = true;
    for (std::size_t i = 0; i < new_kept.size(); ++i) {
      if (!new_kept[i] && after.all()[i].allows()) openings.push_back(&after.all()[i]);
    }
    for (std::size_t i = 0; i < old_kept.size(); ++i) {
      if (!old_kept[i] && !before.all()[i].allows()) openings.push_back(&before.all()[i]);
    }
  }
  Pair(const Pair&) = delete;
  Pair& operator=(const Pair&) = delete;

  Clauses before;
  Clauses after;
  // The allows that came and the denies that went; one that moved did both. Clauses that kept their
  // order treat a request as they did, so every gain lies in one of these.
  std::vector<const Clause*> openings;
};

// Follows the steps of decide(), one lens at a time: a request gains only if some reading does.
// Those with several secrets or methods, or another credential, gain only if a simpler one does.
class Finder {
 public:
  Finder(const Policy& before, const Policy& after) : before_(before), after_(after) {}

  Gains run() {
    try {
      for (const std::size_t lens : distinct_lenses({&before_, &after_})) {
        const Pair main(before_.rules().rules(), after_.rules().rules(), lens, budget_);
        without_secret(main);
        for (const Policy::Secret& secret : after_.secrets()) with_secret(main, secret, lens);
      }
    } catch (const SearchLimit&) {
      gains_.complete = false;
    }
    for (auto& [source, gain] : doubts_) {
      if (!shown_.contains(source)) gains_.list.push_back(std::move(gain));
    }
    return std::move(gains_);
  }

 private:
  // A path of a rule, for a secret or none: the same through every lens.
  using Source = std::tuple<std::string, const Rule*, const PathPattern*>;

  void without_secret(const Pair& main) {
    search({}, main, {allows(main.after), does_not_allow(main.before)});
    search({.reach = true}, main,
           {allows(main.after, true), does_not_allow(main.before, true), allows(main.after),
            allows(main.before)});
  }

  void with_secret(const Pair& main, const Policy::Secret& secret, std::size_t lens) {
    const auto old = std::ranges::find(before_.secrets(), secret.name, &Policy::Secret::name);
    const Pair own(old == before_.secrets().end() ? std::span<const Rule>() : old->rules.rules(),
                   secret.rules.rules(), lens, budget_);
    const FirstMatch may_go = allows(own.after);
    const FirstMatch is_open = does_not_deny(main.after);
    search({secret.name}, own, {may_go, does_not_allow(own.before), is_open});
    search({secret.name}, main, {may_go, allows(own.before), denies(main.before), is_open});
    for (const Pair* named : {&own, &main}) {
      search(
          {secret.name, true}, *named,
          {may_go, allows(own.before), allows(named->after, true), does_not_allow(own.before, true),
           does_not_allow(main.before, true), is_open, does_not_deny(main.before)});
    }
  }

  void search(const Gain& kind, const Pair& changed, std::vector<FirstMatch> conditions) {
    const Search search{std::move(conditions), !kind.secret.empty()};
    std::set<std::string>& listed = listed_[kind.secret];
    for (const Clause* opening : changed.openings) {
      if (listed.size() > Gains::kMostListed) return;
      const Source source{kind.secret, opening->rule, opening->pattern};
      search.run(opening->region, budget_, [&](const Region& region) {
        if (listed.size() > Gains::kMostListed) return true;
        Gain gain{kind.secret, kind.reach, region};
        if (const auto example = search.example_in(region))
          gain.example = confirmed(gain, *example);
        if (!gain.example) {
          doubts_.emplace(source, std::move(gain));
          return false;
        }
        shown_.insert(source);
        if (!listed.insert((kind.reach ? "reach " : "") + key_of(region)).second) return true;
        if (listed.size() > Gains::kMostListed) {
          gains_.truncated = true;
        } else {
          gain.exceptions = search.exceptions_in(region, budget_);
          gains_.list.push_back(std::move(gain));
        }
        return true;
      });
    }
  }

  std::optional<Request> confirmed(const Gain& gain, const Region& example) {
    Request request;
    if (!request.assign({example.host.name, example.host.port}, example.method, example.path)) {
      return std::nullopt;
    }
    budget_.spend(1000 + (before_.rules().rules().size() + after_.rules().rules().size()) *
                             (request.readings.plain() ? 2 : kLensCount));
    const auto under = [&](const Policy& policy) {
      const auto carried = carrying(request, gain.secret, policy);
      const Decision decision = carried ? decide(policy, *carried) : Decision{};
      return decision.allowed() ? std::optional(decision.reach) : std::nullopt;
    };
    const auto now = under(after_);
    if (!now) return std::nullopt;
    const auto then = under(before_);
    return (gain.reach ? then && *then < *now : !then) ? std::optional(request) : std::nullopt;
  }

  const Policy& before_;
  const Policy& after_;
  Budget budget_;
  Gains gains_;
  std::map<std::string, std::set<std::string>> listed_;  // by secret
  std::set<Source> shown_;
  std::map<Source, Gain> doubts_;
};

}  // namespace

Gains find_gains(const Policy& before, const Policy& after) { return Finder(before, after).run(); }

std::optional<Request> carrying(Request request, std::string_view secret, const Policy& policy) {
  if (secret.empty()) return request;
  const auto found = std::ranges::find(policy.secrets(), secret, &Policy::Secret::name);
  if (found == policy.secrets().end()) return std::nullopt;
  request.secrets = {static_cast<std::size_t>(found - policy.secrets().begin())};
  return request;
}

}  // namespace stashbase::policy
