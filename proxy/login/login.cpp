#include "proxy/login/login.h"

#include <fmt/format.h>

namespace stashbase::proxy::login {

Login::Login(std::shared_ptr<Store> store, Credentials& credentials)
    : may_log_in(store->settings().may_log_in),
      store_(std::move(store)),
      credentials_(credentials),
      tokens_(tokens_in(settings(), store_->read().reveal()).value_or(Tokens())) {}

bool Login::is_token_request(const policy::Request& request) const {
  const LoginProtocol& protocol = settings().protocol;
  if (request.authority != protocol.token_host) return false;
  for (std::size_t lens = 0; lens < policy::kLensCount; ++lens) {
    std::string_view path = request.readings.through(lens);
    if (path.ends_with('/')) path.remove_suffix(1);
    if (policy::equal_ignoring_case(path, protocol.token_path)) return true;
  }
  return false;
}

std::optional<Failure> Login::recognise(Fields& fields) {
  const LoginSettings& login = settings();
  if (!login.exposed && fields.text().find(login.placeholder) == std::string_view::npos)
    return std::nullopt;
  adopt(store_->read());
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const auto [name, value] = fields[i];
    if (!policy::equal_ignoring_case(name, "authorization")) continue;
    const bool has_token = !tokens_.access.empty();
    if (!value.ends_with(login.placeholder) &&
        !(login.exposed && has_token && value.ends_with(tokens_.access.reveal()))) {
      continue;
    }
    if (!has_token) return logged_out();
    fields.set_value(i, "Bearer " + login.placeholder);
  }
  return std::nullopt;
}

void Login::adopt(const Secret& file) {
  if (file.reveal() == adopted_.reveal()) return;
  const LoginSettings& login = settings();
  auto fresh = tokens_in(login, file.reveal());
  if (!fresh) return;  // The agent outside is in the middle of saving it.
  for (const auto token : {&Tokens::refresh, &Tokens::identity}) {
    if (adopted_.empty() || (*fresh.*token).reveal() != (tokens_.*token).reveal())
      credentials_.finder().add(forms_of(login.name, *fresh.*token, login.placeholder));
  }
  credentials_.replace(login.name, Secret(fresh->access.reveal()));
  tokens_ = std::move(*fresh);
  adopted_ = Secret(file.reveal());
}

Failure Login::logged_out() const {
  return {kLoggedOut, fmt::format("{} holds no login. Log in again",
                                  policy::printable(settings().file.native()))};
}

}  // namespace stashbase::proxy::login
