// AWS's REST protocols, in which the method, the path and the query choose the operation.

#include "policy/api/aws_endpoint.h"
#include "policy/text.h"

namespace stashbase::policy::aws {
namespace {

using Segments = std::vector<std::string>;

Segments segments_of(std::string_view path, bool decode) {
  Segments segments;
  for (take_until(path, '/'); !path.empty();) {
    const std::string_view segment = take_until(path, '/');
    segments.push_back(decode ? percent_decoded(segment) : std::string(segment));
  }
  return segments;
}

struct Fit {
  // Greater for the more specific route: segment by segment, a literal beats a label and that a
  // greedy one; then the longer query wins.
  std::string rank;
  std::string_view resource;
};

bool path_fits(std::string_view pattern, const Segments& segments, Fit& fit) {
  std::size_t at = 0;
  for (take_until(pattern, '/'); !pattern.empty(); ++at) {
    if (at >= segments.size()) return false;
    const std::string_view part = take_until(pattern, '/');
    if (part == "+") {
      const auto after =
          static_cast<std::size_t>(std::ranges::count(pattern, '/')) + (pattern.empty() ? 0 : 1);
      if (segments.size() - at <= after) return false;
      at = segments.size() - after - 1;
      fit.rank += '1';
    } else if (part == "*" || part == "%") {
      if (segments[at].empty()) return false;
      if (part == "%") fit.resource = segments[at];
      fit.rank += '2';
    } else {
      if (part != segments[at]) return false;
      fit.rank += '3';
    }
  }
  return at == segments.size();
}

bool query_fits(std::string_view terms, std::span<const Parameter> query, Fit& fit) {
  while (!terms.empty()) {
    std::string_view value = take_until(terms, '&');
    const std::string_view name = take_until(value, '=');
    const auto fits = [&](const Parameter& parameter) {
      return parameter.name == name && (value.empty() || parameter.value == value);
    };
    if (std::ranges::none_of(query, fits)) return false;
    fit.rank += '0';
  }
  return true;
}

// Adds the operation of the most specific route, or of each that ties with it.
void add_best(const Call& call, const Segments& segments, std::vector<Operation>& operations) {
  const std::string& method = call.message.request.methods.front();
  std::vector<Operation> best;
  std::string best_rank;
  const auto consider = [&](const Service& service, const std::string& start) {
    for (std::string_view rows = service.rows_from(start); rows.starts_with(start);) {
      const std::string_view row = take_until(rows, '\n');
      std::string_view rest = row.substr(method.size());
      Fit fit;
      if (!path_fits(take_until(rest, '?'), segments, fit) ||
          !query_fits(take_until(rest, ' '), call.query, fit) || fit.rank < best_rank) {
        continue;
      }
      if (fit.rank > best_rank) best.clear();
      best_rank = fit.rank;
      const Action action = service.action_in(row);
      Operation& operation = best.emplace_back(service.operation(action));
      operation.resource = fit.resource;
      if (!action.revealing_parameter.empty() &&
          is_switched_on(call.query, action.revealing_parameter)) {
        operation.effect = Operation::Effect::kCredential;
      }
    }
  };
  for (const Service& service : call.endpoint.services) {
    if (!service.rest()) continue;
    consider(service, segments.empty() ? method + '?' : method + '/' + segments.front());
    for (const char* label : {"/*", "/+"}) consider(service, method + label);
  }
  for (Operation& operation : best) {
    if (std::ranges::find(operations, operation) != operations.end()) continue;
    operations.push_back(std::move(operation));
  }
}

}  // namespace

std::vector<Operation> match_routes(const Call& call) {
  const std::string& path = call.message.request.path;
  const Segments segments = segments_of(path, true);
  std::vector<Operation> operations;
  add_best(call, segments, operations);
  if (operations.empty() || path.find('%') == std::string::npos) return operations;
  // A server might compare literals before decoding, or split the path after it.
  std::vector<Operation> others;
  add_best(call, segments_of(path, false), others);
  add_best(call, segments_of(percent_decoded(path), false), others);
  for (Operation& other : others) {
    if (other.effect == Operation::Effect::kRead) continue;
    if (std::ranges::find(operations, other.name, &Operation::name) != operations.end()) continue;
    operations.push_back(std::move(other));
  }
  return operations;
}

}  // namespace stashbase::policy::aws
