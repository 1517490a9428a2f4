#include "policy/api/aws_endpoint.h"

#include <array>

#include "policy/api/aws.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace aws {
namespace {

constexpr std::array<std::string_view, 4> kDomains = {
    ".amazonaws.com", ".api.aws", ".amazonaws.com.cn", ".api.amazonwebservices.com.cn"};

bool remove_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

// "us-east-1", "us-gov-west-1".
bool is_region(std::string_view label) {
  return label.size() >= 9 && is_letter(label[0]) && is_letter(label[1]) && label[2] == '-' &&
         is_digit(label.back());
}

// Customers choose what stands on the left, so a name is read from the right.
std::string_view without_region(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return name;
  const std::string_view last = name.substr(dot + 1);
  if (last == "global" || is_region(last)) name = name.substr(0, dot);
  remove_suffix(name, ".dualstack");
  return name;
}

// What a name of S3 says of the bucket. Nothing for other names, web sites and Object Lambda.
std::optional<std::string> bucket_in(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  std::string_view label = name.substr(dot + 1);
  std::string_view left = dot == std::string_view::npos ? "" : name.substr(0, dot);
  remove_suffix(label, "-fips");
  if (label == "s3-accesspoint" || (label == "s3-global" && remove_suffix(left, ".accesspoint"))) {
    return "accesspoint:" + std::string(left);
  }
  if (label == "s3" || label == "s3-accelerate" || label == "s3-external-1" ||
      label.starts_with("s3express-") || (label.starts_with("s3-") && is_region(label.substr(3)))) {
    return std::string(left);
  }
  return std::nullopt;
}

// As the table spells it.
std::string listed_name(std::string_view name) {
  constexpr std::size_t kAccountDigits = 12;
  if (name.starts_with("fips.")) name.remove_prefix(name.find('.') + 1);
  const std::string_view first = name.substr(0, name.find('.'));
  if (first.ends_with("-ats") && name.substr(first.size()) == ".iot") return "data-ats.iot";
  std::string listed(name);
  if (first.size() == kAccountDigits && std::ranges::all_of(first, is_digit)) {
    listed.replace(0, first.size(), "*");
  }
  constexpr std::string_view kFips = "-fips";
  if (const std::size_t at = listed.find(kFips); at != std::string::npos) {
    listed.erase(at, kFips.size());
  }
  return listed;
}

Endpoint endpoint_at(std::string_view host) {
  const auto remove = [&](std::string_view domain) { return remove_suffix(host, domain); };
  if (!std::ranges::any_of(kDomains, remove)) return {.in_aws = host.ends_with(".on.aws")};
  const std::string_view name = without_region(host);
  if (std::optional<std::string> bucket = bucket_in(name)) {
    return {.in_aws = true, .services = services_at("s3"), .bucket = std::move(*bucket)};
  }
  return {.in_aws = true, .services = services_at(listed_name(name))};
}

}  // namespace

std::vector<std::string> scopes_of(const Message& message) {
  const std::vector<Parameter> query = parameters_in(message.query);
  std::vector<std::string_view> credentials = message.header("authorization");
  for (const Parameter& parameter : query) {
    if (equal_ignoring_case(parameter.name, "x-amz-credential")) {
      credentials.emplace_back(parameter.value);
    }
  }
  constexpr std::string_view kEnd = "/aws4_request";
  std::vector<std::string> scopes;
  for (std::string_view text : credentials) {
    for (std::size_t end = 0; (end = text.find(kEnd)) != std::string_view::npos;) {
      const std::string_view scope = text.substr(0, end);
      scopes.emplace_back(scope.substr(scope.rfind('/') + 1));
      text.remove_prefix(end + kEnd.size());
    }
  }
  return scopes;
}

Endpoint endpoint_of(const Message& message) {
  const std::string& host = message.request.authority.host;
  Endpoint endpoint = endpoint_at(host);
  // The hosts of directory buckets serve S3 Control too, below the path of its version.
  if (!endpoint.services.empty() && host.starts_with("s3express-control") &&
      endpoint.bucket.empty() && percent_decoded(message.request.path).starts_with("/v20180820/")) {
    return {.in_aws = true, .services = services_at("s3-control")};
  }
  if (endpoint.in_aws || !is_loopback(host)) return endpoint;
  // An emulator serves every service from one host.
  const std::vector<std::string> scopes = scopes_of(message);
  if (scopes.empty()) return endpoint;
  return {.services = scopes[0] == "s3" ? services_at("s3") : services_signed_as(scopes[0])};
}

bool has_dot_segment(std::string_view path) {
  for (std::size_t start = 0; start < path.size();) {
    const std::size_t end = std::min(path.find_first_of("/\\", start), path.size());
    const std::string_view segment = path.substr(start, end - start);
    if (segment == "." || segment == ".." || segment.starts_with("..;")) return true;
    start = end + 1;
  }
  return false;
}

bool is_switched_on(std::span<const Parameter> parameters, std::string_view name) {
  return std::ranges::any_of(parameters, [&](const Parameter& parameter) {
    return equal_ignoring_case(parameter.name, name) &&
           !equal_ignoring_case(parameter.value, "false");
  });
}

}  // namespace aws

bool aws_signs_for(std::string_view host, std::string_view signing_name) {
  return std::ranges::any_of(aws::endpoint_at(host).services, [&](const aws::Service& service) {
    return service.signs_as(signing_name);
  });
}

}  // namespace stashbase::policy
