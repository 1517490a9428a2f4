#include "proxy/secrets/aws_canonical.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "policy/api/message.h"
#include "proxy/secrets/aws_key.h"

namespace stashbase::proxy::aws {
namespace {

using policy::percent_encoded;
using policy::take_until;

// Without empty and dot segments, and with its escapes escaped once more.
std::string canonical_path(std::string_view path) {
  std::vector<std::string_view> segments;
  for (std::string_view rest = path; !rest.empty();) {
    const std::string_view segment = take_until(rest, '/');
    if (segment == "..") {
      if (!segments.empty()) segments.pop_back();
    } else if (!segment.empty() && segment != ".") {
      segments.push_back(segment);
    }
  }
  if (path.ends_with('/')) segments.emplace_back();
  return percent_encoded(fmt::format("/{}", fmt::join(segments, "/")), "-_.~/");
}

std::string canonical_query(std::string_view query) {
  std::vector<std::pair<std::string, std::string>> parameters;
  for (const auto& [name, value] : policy::parameters_in(query))
    parameters.emplace_back(percent_encoded(name, "-_.~"), percent_encoded(value, "-_.~"));
  std::ranges::sort(parameters);
  std::string text;
  for (const auto& [name, value] : parameters)
    text.append(text.empty() ? "" : "&").append(name).append("=").append(value);
  return text;
}

void append_with_single_spaces(std::string_view value, std::string& text) {
  bool after_space = false;
  for (const char c : policy::trimmed(value)) {
    const bool space = c == ' ' || c == '\t';
    if (!space || !after_space) text += space ? ' ' : c;
    after_space = space;
  }
}

std::map<std::string, std::string> headers_to_sign(const Head& head, std::string_view chosen) {
  std::set<std::string_view> names = {"host", "content-type", "content-md5"};
  while (!chosen.empty()) names.insert(take_until(chosen, ';'));
  std::map<std::string, std::string> headers;
  if (head.length && names.contains("content-length"))
    headers.emplace("content-length", std::to_string(*head.length));
  for (std::size_t i = 0; i < head.fields.size(); ++i) {
    std::string name = policy::lowered(head.fields[i].name);
    if (!name.starts_with("x-amz-") && !names.contains(name)) continue;
    const auto [header, is_first] = headers.try_emplace(std::move(name));
    if (!is_first) header->second += ',';
    append_with_single_spaces(head.fields[i].value, header->second);
  }
  return headers;
}

}  // namespace

bool is_s3(std::string_view service) {
  return service == "s3" || service == "s3-outposts" || service == "s3express";
}

Canonical canonical(const Head& head, const Claim& claim, std::string_view payload_hash) {
  std::string_view query = head.target;
  const std::string_view path = take_until(query, '?');
  std::string lines;
  std::string names;
  for (const auto& [name, value] : headers_to_sign(head, claim.signed_headers)) {
    lines.append(name).append(":").append(value).append("\n");
    names.append(names.empty() ? "" : ";").append(name);
  }
  return {sha256_hex(fmt::format("{}\n{}\n{}\n{}\n{}\n{}", head.method,
                                 is_s3(claim.service) ? std::string(path) : canonical_path(path),
                                 canonical_query(query), lines, names, payload_hash)),
          names};
}

}  // namespace stashbase::proxy::aws
