#include "profiles/variable_names.h"

#include <algorithm>
#include <initializer_list>

#include "policy/text.h"
#include "profiles/placeholder.h"

namespace stashbase::profiles {
namespace {

using Words = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view word, Words words) {
  return std::ranges::find(words, word) != words.end();
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool has_secret_name(std::string_view name) {
  const std::string upper = policy::uppered(name);
  bool secret = false;
  std::string_view word;
  for (std::string_view rest = upper; !rest.empty();) {
    word = policy::take_until(rest, '_');
    secret = secret ||
             is_one_of(word, {"KEY", "KEYS", "PAT", "AUTH", "AUTHORIZATION", "PASS", "DSN", "JWT",
                              "COOKIE", "CREDS", "BEARER", "WEBHOOK"}) ||
             std::ranges::any_of(Words{"TOKEN", "SECRET", "SECRETS", "PASSWORD", "PASSWD",
                                       "PASSPHRASE", "CREDENTIAL", "CREDENTIALS", "APIKEY",
                                       "ACCESSKEY", "SECRETKEY", "PRIVATEKEY", "AUTHKEY"},
                                 [&](std::string_view end) { return word.ends_with(end); });
  }
  // Password managers keep an unlocked vault's key in these.
  if (upper == "BW_SESSION" || upper.starts_with("OP_SESSION_")) return true;
  if (upper.ends_with("_PWD") || upper.ends_with("CONNECTION_STRING")) return true;
  // These hold a setting about a secret, and no secret.
  return secret && !is_one_of(word, {"FILE", "PATH", "DIR", "TYPE", "MODE", "METHOD", "LIMIT"}) &&
         !upper.starts_with("GIT_CONFIG_KEY_");
}

bool has_url_with_password(std::string_view value) {
  for (std::size_t at = 0; (at = value.find("://", at)) != std::string_view::npos;) {
    at += 3;
    const std::string_view authority = value.substr(at, value.find_first_of("/ ", at) - at);
    const std::size_t user_end = authority.rfind('@');
    if (user_end == std::string_view::npos) continue;
    const std::string_view user = authority.substr(0, user_end);
    if (contains(user, ":") || has_key_prefix(user)) return true;
  }
  return false;
}

bool has_secret_value(std::string_view value) {
  constexpr std::size_t kShortestKey = 24;
  const std::string lower = policy::lowered(value);
  const bool one_word = value.find_first_of(" /:") == std::string_view::npos;
  return has_url_with_password(value) || contains(value, "PRIVATE KEY-----") ||
         contains(lower, "password=") || contains(lower, "authorization:") ||
         contains(lower, "authorization=") || contains(lower, "api-key:") ||
         (one_word && value.size() >= kShortestKey &&
          (has_key_prefix(value) || value.starts_with("eyJ")));
}

}  // namespace

bool looks_secret(std::string_view name, std::string_view value) {
  const bool is_switch = is_one_of(policy::lowered(value), {"", "0", "1", "true", "false"});
  return (!is_switch && has_secret_name(name)) || has_secret_value(value);
}

bool is_variable(std::string_view name) {
  const auto allowed = [](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || c == '_';
  };
  return !name.empty() && !policy::is_digit(name[0]) && std::ranges::all_of(name, allowed);
}

bool is_reserved_variable(std::string_view name) {
  const std::string upper = policy::uppered(name);
  return is_one_of(upper, {"HOME", "PATH", "TMPDIR", "FORCE_COLOR", "ALL_PROXY", "HTTP_PROXY",
                           "HTTPS_PROXY", "NO_PROXY", "NODE_USE_ENV_PROXY", "NODE_EXTRA_CA_CERTS",
                           "SSL_CERT_FILE", "SSL_CERT_DIR", "CODEX_CA_CERTIFICATE", "DENO_CERT",
                           "PIP_CERT", "NPM_CONFIG_CAFILE"}) ||
         upper.ends_with("_CA_BUNDLE") || upper.ends_with("_CAINFO") || upper.starts_with("LD_") ||
         upper.starts_with("DYLD_");
}

}  // namespace stashbase::profiles
