#include "policy/request.h"

#include <algorithm>
#include <array>
#include <span>

#include "policy/text.h"

namespace stashbase::policy {
namespace {

// Each method multiplies the cost of a decision, and no real request names more than two.
constexpr std::size_t kMaxMethods = 4;

constexpr std::array<std::string_view, 3> kOverrideHeaders = {"x-http-method-override",
                                                              "x-http-method", "x-method-override"};
constexpr std::array<std::string_view, 3> kOverrideParameters = {
    "_method", "x-http-method-override", "$httpmethod"};
// Some frameworks route by these instead of the request line.
constexpr std::array<std::string_view, 2> kReroutingHeaders = {"x-original-url", "x-rewrite-url"};
constexpr std::array<std::string_view, 6> kCredentialParameters = {
    "key", "api_key", "apikey", "api-key", "access_token", "private_token"};

// CGI and its heirs read "_" in a header's name as "-".
bool is_header(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view known) {
    return std::ranges::equal(name, known,
                              [](char a, char b) { return (a == '_' ? '-' : to_lower(a)) == b; });
  });
}

template <typename Names>
bool has(const Names& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

bool is_token(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) {
    return is_letter(c) || is_digit(c) ||
           std::string_view("!#$%&'*+-.^_`|~").find(c) != std::string_view::npos;
  });
}

bool affects_routing(std::string_view name) {
  return is_header(name, kOverrideHeaders) || is_header(name, kReroutingHeaders);
}

bool is_credential_parameter(std::string_view name) { return has(kCredentialParameters, name); }

void Request::clear() {
  credential_parameters = 0;
  methods.clear();
  path.clear();
  secrets.clear();
  facts.clear();
  other_credential = cleartext = false;
}

bool Request::assign(const Authority& to, std::string_view method, std::string_view target) {
  clear();
  authority = to;
  std::string_view query = target;
  path = take_until(query, '?');

  const auto forbidden = [](char c) {
    return static_cast<unsigned char>(c) <= ' ' || c == 0x7f || c == '#';
  };
  if (!is_token(method) || !add_method(method)) return false;
  if (!target.starts_with('/') || std::ranges::any_of(target, forbidden)) return false;
  readings.assign(path);

  while (!query.empty()) {
    const std::size_t end = std::min(query.find_first_of("&;"), query.size());
    std::string_view value = query.substr(0, end);
    query.remove_prefix(std::min(end + 1, query.size()));
    const std::string name = lowered(percent_decoded(take_until(value, '=')));
    if (has(kOverrideParameters, name) && !add_method(percent_decoded(value))) return false;
    if (is_credential_parameter(name) && !value.empty()) ++credential_parameters;
  }
  other_credential = credential_parameters > 0;
  return true;
}

bool Request::read_header(std::string_view name, std::string_view value) {
  if (is_header(name, kReroutingHeaders)) return false;
  if (!is_header(name, kOverrideHeaders)) return true;
  while (!value.empty()) {
    if (!add_method(take_until(value, ','))) return false;
  }
  return true;
}

bool Request::add_method(std::string_view method) {
  std::string name = uppered(trimmed(method));
  if (name.empty() || has(methods, name)) return true;
  if (!is_token(name) || methods.size() == kMaxMethods) return false;
  methods.push_back(std::move(name));
  return true;
}

}  // namespace stashbase::policy
