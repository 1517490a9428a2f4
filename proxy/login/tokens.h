#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "proxy/login/protocol.h"
#include "proxy/secrets/secret.h"

// The JSON of a login: its file, and what a token endpoint is asked and answers. No I/O.
namespace stashbase::proxy::login {

using Parameters = std::map<std::string, std::string>;

struct Tokens {
  Secret access;
  Secret refresh;
  Secret identity;
  bool expired = false;
};

// Nothing unless `file` is a JSON object. What it lacks is empty, as is a placeholder.
std::optional<Tokens> tokens_in(const LoginSettings& login, std::string_view file);

// `file` with the tokens of the endpoint's `answer`. Nothing if that holds no access token.
std::optional<Secret> with_answer(const LoginProtocol& protocol, std::string_view file,
                                  std::string_view answer, bool new_login);
// `file` with the login of `other`.
Secret with_login_of(const LoginProtocol& protocol, std::string_view file, std::string_view other);
// `file` with what the agent has found out about its plan. Nothing if that is no news.
std::optional<Secret> with_learned(const LoginProtocol& protocol, std::string_view file,
                                   std::string_view agents_file);

// `file` with what `other` has at `pointer`, unless that is empty.
std::string with_part_of(std::string_view file, std::string_view other, std::string_view pointer);

// These three are built from listed parts alone, so a credential of an unknown kind stays behind.
std::string file_for_agent(const LoginSettings& login, std::string_view file);
std::string answer_for_agent(const LoginSettings& login, std::string_view file,
                             std::string_view answer);
std::string error_for_agent(std::string_view answer);

// From a JSON object or a form. Of a repeated name, the last counts.
Parameters parameters_in(std::string_view text);
std::string as_json(const Parameters& parameters);
std::string as_form(const Parameters& parameters);

}  // namespace stashbase::proxy::login
