#include "proxy/login/tokens.h"

#include <fmt/chrono.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <ctime>

#include "policy/api/message.h"
#include "policy/text.h"
#include "proxy/secrets/base64.h"
#include "proxy/secrets/credentials.h"
#include "proxy/secrets/random.h"

namespace stashbase::proxy::login {
namespace {

namespace json = boost::json;

constexpr std::string_view kAccess = "access_token";
constexpr std::string_view kRefresh = "refresh_token";
constexpr std::string_view kIdentity = "id_token";
// Agents renew a token that has less than five minutes left.
constexpr std::int64_t kFreshSeconds = 300;
constexpr std::int64_t kAssumedLifetime = 3600;
constexpr std::size_t kLongestLearned = 64;

// Null unless it is an object.
json::value parsed(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  json::error_code malformed;
  json::value value = json::parse(text, malformed);
  return value.is_object() ? value : json::value();
}

json::value at(const json::value& root, std::string_view pointer) {
  json::error_code absent;
  const json::value* found = root.find_pointer(pointer, absent);
  return found ? *found : json::value();
}

std::string text_of(const json::value& value) {
  return value.is_string() ? std::string(value.get_string()) : "";
}

std::optional<std::int64_t> number_of(const json::value& value) {
  json::error_code unfit;
  const auto number = value.to_number<double>(unfit);
  if (unfit || number < 0 || number > 1e15) return std::nullopt;
  return static_cast<std::int64_t>(number);
}

// A null value changes nothing.
void put(json::value& root, std::string_view pointer, const json::value& value) {
  if (value.is_null()) return;
  json::value* place = &root;
  for (pointer.remove_prefix(1); !pointer.empty();) {
    if (!place->is_object()) place->emplace_object();
    place = &place->get_object()[policy::take_until(pointer, '/')];
  }
  *place = value;
}

json::value stored(const LoginProtocol& protocol, const json::value& file,
                   std::string_view source) {
  const auto field = std::ranges::find(protocol.fields, source, &LoginProtocol::Field::source);
  return field == protocol.fields.end() ? json::value() : at(file, field->pointer);
}

json::value claims_of(std::string_view jwt) {
  policy::take_until(jwt, '.');
  std::string digits(policy::take_until(jwt, '.'));
  std::ranges::replace(digits, '-', '+');
  std::ranges::replace(digits, '_', '/');
  digits.resize((digits.size() + 3) / 4 * 4, '=');
  return parsed(from_base64(digits).value_or(""));
}

std::string jwt_part(const json::object& object) {
  std::string digits = to_base64(json::serialize(object));
  std::ranges::replace(digits, '+', '-');
  std::ranges::replace(digits, '/', '_');
  std::erase(digits, '=');
  return digits;
}

std::optional<std::int64_t> seconds_left(const LoginProtocol& protocol, const json::value& file) {
  auto end = number_of(at(claims_of(text_of(stored(protocol, file, kAccess))), "/exp"));
  if (const auto milliseconds = number_of(stored(protocol, file, "expires_in")))
    end = *milliseconds / 1000;
  return end ? std::optional(*end - std::time(nullptr)) : std::nullopt;
}

bool is_token(std::string_view source) {
  return source == kAccess || source == kRefresh || source == kIdentity;
}

// Each one differs from the last, as an agent that gets the same token again gives up.
json::value stand_in(const LoginSettings& login, std::string_view source, const json::value& real) {
  if (text_of(real).empty()) return {};
  if (login.exposed) return real;
  const std::string ending = fmt::format("{}-{}{}", random_hex(4), login.placeholder,
                                         source == kAccess ? "" : fmt::format("-{}", source));
  const json::value claims = source == kRefresh ? json::value() : claims_of(text_of(real));
  if (claims.is_null()) return json::string(login.protocol.token_prefix + ending);
  json::object kept;
  for (const std::string& name : login.protocol.claims) {
    if (const json::value* claim = claims.get_object().if_contains(name)) kept[name] = *claim;
  }
  return json::string(
      fmt::format("{}.{}.{}", jwt_part({{"alg", "none"}, {"typ", "JWT"}}), jwt_part(kept), ending));
}

json::value value_from(std::string_view source, const json::value& answer, bool new_login) {
  const std::time_t now = std::time(nullptr);
  if (is_token(source)) {
    const json::value token = at(answer, fmt::format("/{}", source));
    return text_of(token).empty() ? json::value() : token;
  }
  if (source == "now") return json::string(fmt::format("{:%FT%TZ}", fmt::gmtime(now)));
  if (source == "expires_in")
    return (now + number_of(at(answer, "/expires_in")).value_or(kAssumedLifetime)) * 1000;
  if (source == "scope") {
    json::array scopes;
    const std::string all = text_of(at(answer, "/scope"));
    for (std::string_view rest = all; !rest.empty();)
      scopes.emplace_back(policy::take_until(rest, ' '));
    return scopes.empty() ? json::value() : json::value(std::move(scopes));
  }
  if (!new_login) return {};
  if (policy::take_until(source, ' ') == "text") return json::string(source);
  return at(claims_of(text_of(at(answer, "/id_token"))), source);
}

Secret as_file(const json::value& file) { return Secret(json::serialize(file) + '\n'); }

}  // namespace

std::optional<Tokens> tokens_in(const LoginSettings& login, std::string_view file) {
  const json::value root = parsed(file);
  if (root.is_null()) return std::nullopt;
  const auto token = [&](std::string_view source) {
    Secret value(policy::trimmed(text_of(stored(login.protocol, root, source))));
    const bool real = value.reveal().find(login.placeholder) == std::string_view::npos;
    return real && header_problem(value).empty() ? std::move(value) : Secret();
  };
  return Tokens{token(kAccess), token(kRefresh), token(kIdentity),
                seconds_left(login.protocol, root).value_or(kFreshSeconds) < kFreshSeconds};
}

std::optional<Secret> with_answer(const LoginProtocol& protocol, std::string_view file,
                                  std::string_view answer, bool new_login) {
  const json::value granted = parsed(answer);
  if (text_of(at(granted, "/access_token")).empty()) return std::nullopt;
  json::value root = parsed(file);
  for (const auto& [pointer, source] : protocol.fields)
    put(root, pointer, value_from(source, granted, new_login));
  return as_file(root);
}

Secret with_login_of(const LoginProtocol& protocol, std::string_view file, std::string_view other) {
  json::value root = parsed(file);
  const json::value from = parsed(other);
  if (root.is_null()) return as_file(from);
  for (const auto& field : protocol.fields) put(root, field.pointer, at(from, field.pointer));
  return as_file(root);
}

std::optional<Secret> with_learned(const LoginProtocol& protocol, std::string_view file,
                                   std::string_view agents_file) {
  const json::value before = parsed(file);
  const json::value agents = parsed(agents_file);
  json::value root = before;
  for (const std::string& pointer : protocol.learned) {
    const std::string word = text_of(at(agents, pointer));
    if (!word.empty() && word.size() <= kLongestLearned && policy::is_token(word))
      put(root, pointer, json::string(word));
  }
  return root == before ? std::nullopt : std::optional(as_file(root));
}

std::string with_part_of(std::string_view file, std::string_view other, std::string_view pointer) {
  json::value root = parsed(file);
  if (!pointer.empty()) put(root, pointer, at(parsed(other), pointer));
  return json::serialize(root);
}

std::string file_for_agent(const LoginSettings& login, std::string_view file) {
  const json::value real = parsed(file);
  json::value shown = json::object();
  for (const auto& [pointer, source] : login.protocol.fields) {
    const json::value value = at(real, pointer);
    put(shown, pointer, is_token(source) ? stand_in(login, source, value) : value);
  }
  for (const std::string& pointer : login.protocol.learned) put(shown, pointer, at(real, pointer));
  return json::serialize(shown) + '\n';
}

std::string answer_for_agent(const LoginSettings& login, std::string_view file,
                             std::string_view answer) {
  const LoginProtocol& protocol = login.protocol;
  const json::value real = parsed(file);
  json::value shown =
      json::object{{"token_type", "Bearer"},
                   {"expires_in", seconds_left(protocol, real).value_or(kAssumedLifetime)}};
  for (const std::string_view token : {kAccess, kRefresh, kIdentity})
    put(shown, fmt::format("/{}", token), stand_in(login, token, stored(protocol, real, token)));
  if (const json::value scopes = stored(protocol, real, "scope"); scopes.is_array()) {
    std::string all;
    for (const json::value& scope : scopes.get_array()) all += text_of(scope) + ' ';
    put(shown, "/scope", json::string(policy::trimmed(all)));
  }
  const json::value granted = parsed(answer);
  for (const std::string& pointer : protocol.passed) put(shown, pointer, at(granted, pointer));
  return json::serialize(shown);
}

std::string error_for_agent(std::string_view answer) {
  const json::value real = parsed(answer);
  json::value shown = json::object{{"error", "server_error"}};
  for (const char* pointer :
       {"/error", "/error/type", "/error/code", "/error/message", "/error_description"}) {
    if (const json::value part = at(real, pointer); part.is_string()) put(shown, pointer, part);
  }
  return json::serialize(shown);
}

Parameters parameters_in(std::string_view text) {
  Parameters found;
  if (const json::value object = parsed(text); !object.is_null()) {
    for (const auto& member : object.get_object()) found[member.key()] = text_of(member.value());
    return found;
  }
  for (auto& [name, value] : policy::parameters_in(text)) found[name] = std::move(value);
  return found;
}

std::string as_json(const Parameters& parameters) {
  json::object object;
  for (const auto& [name, value] : parameters) object[name] = value;
  return json::serialize(object);
}

std::string as_form(const Parameters& parameters) {
  std::string form;
  for (const auto& [name, value] : parameters)
    form += fmt::format("{}{}={}", form.empty() ? "" : "&", name,
                        policy::percent_encoded(value, "-_.~"));
  return form;
}

}  // namespace stashbase::proxy::login
