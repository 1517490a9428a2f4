// Passes requests through read_aws. Each line of input is METHOD HOST TARGET BODY [NAME VALUE]...,
// and each line of output EFFECT NAME RESOURCE for every operation, or "problem" and its text.
// Tabs separate the fields, which are percent-encoded in the input. A body of "..." is still to
// come.

#include <array>
#include <iostream>
#include <string>
#include <vector>

#include "policy/api/readers.h"
#include "policy/text.h"

namespace {

using namespace stashbase::policy;

std::string verdict_on(std::string_view line) {
  std::vector<std::string> fields;
  while (!line.empty()) fields.push_back(percent_decoded(take_until(line, '\t')));
  fields.resize(std::max<std::size_t>(fields.size() + (fields.size() % 2), 4));
  Request request;
  if (!request.assign({fields[1], 443}, fields[0], fields[2])) return "problem\tmalformed";
  std::vector<Header> headers;
  for (std::size_t i = 4; i < fields.size(); i += 2) {
    headers.push_back({fields[i], fields[i + 1]});
    if (!request.read_header(fields[i], fields[i + 1])) return "problem\tmalformed";
  }
  std::string_view query = fields[2];
  take_until(query, '?');
  const bool whole = fields[3] != "...";
  const Reading reading =
      read_aws({request, query, headers, whole ? fields[3] : std::string_view(), whole});
  if (reading.needs_body) return "problem\tneeds the body";
  if (!reading.problem.empty()) return "problem\t" + reading.problem;
  constexpr std::array kEffects = {"read", "write", "credential", "unknown"};
  std::string verdict;
  for (const Operation& operation : reading.operations) {
    verdict.append(verdict.empty() ? "" : "\t")
        .append(kEffects.at(static_cast<std::size_t>(operation.effect)))
        .append(" " + operation.name)
        .append(operation.resource.empty() ? "" : " " + printable(operation.resource));
  }
  return verdict;
}

}  // namespace

int main() {
  for (std::string line; std::getline(std::cin, line);) std::cout << verdict_on(line) << '\n';
}
