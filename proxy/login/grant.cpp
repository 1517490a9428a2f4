#include "proxy/login/grant.h"

#include <fmt/format.h>

#include <cstring>

#include "proxy/pipeline.h"
#include "proxy/scrub/filter.h"

namespace stashbase::proxy::login {
namespace {

constexpr auto kLockRetry = std::chrono::milliseconds(25);
constexpr auto kTimeLimit = std::chrono::seconds(60);
constexpr std::size_t kMaxAnswerBytes = std::size_t{1} << 20;

// Nothing else of the agent's request is sent, so it cannot change what the tokens are good for.
constexpr std::string_view kPassedHeaders[] = {"user-agent", "originator", "anthropic-beta"};
constexpr const char* kCodeParameters[] = {"code", "code_verifier", "redirect_uri", "state"};

}  // namespace

Grant::Grant(Pipeline& pipeline, Login& login, policy::Reach reach, const Head& head,
             std::string_view body, std::weak_ptr<Callback> callback)
    : pipeline_(pipeline),
      login_(login),
      reach_(reach),
      callback_(std::move(callback)),
      asked_(parameters_in(body)),
      as_form_(!policy::trimmed(body).starts_with('{')),
      new_login_(asked_["grant_type"] == "authorization_code"),
      head_{.method = "POST", .target = login.settings().protocol.token_path, .has_body = true},
      known_(login.tokens().access.reveal()),
      turn_(pipeline.loop, [this] { start(); }),
      deadline_(pipeline.loop, [this] {
        finish(Failure{kUpstreamTimeout, "the login's server did not answer within a minute"});
      }) {
  head_.fields.add("Host", login.settings().protocol.token_host.host);
  head_.fields.add("Content-Type",
                   as_form_ ? "application/x-www-form-urlencoded" : "application/json");
  head_.fields.add("Accept", "application/json");
  head_.fields.add("Accept-Encoding", "identity");
  for (const std::string_view name : kPassedHeaders) {
    if (const auto value = head.fields.find(name)) head_.fields.add(name, *value);
  }
  turn_.expire_after({});
  deadline_.expire_after(kTimeLimit);
}

Grant::~Grant() {
  hang_up();
  explicit_bzero(answer_.data(), answer_.size());
}

std::optional<Failure> Grant::check() {
  const LoginSettings& login = login_.settings();
  const auto refuse = [&](std::string_view why) {
    return Failure{kLoginRefused,
                   fmt::format("a token request of {} was refused: {}", login.name, why)};
  };
  if ((!new_login_ && asked_["grant_type"] != "refresh_token") || asked_.contains("expires_in"))
    return refuse("it would give the agent a credential of its own");
  if (asked_["client_id"] != login.protocol.client_id) return refuse("it is for another client");
  // The agent could otherwise put someone else's account in the place of the user's.
  if (new_login_ && !login_.may_log_in) {
    return refuse(
        "you have not agreed to a new login. Start the agent's login command with `stashbase "
        "agent run`");
  }
  if (!new_login_ && !login.exposed &&
      asked_["refresh_token"].find(login.placeholder) == std::string::npos) {
    return refuse("it carries another login's token");
  }
  return std::nullopt;
}

void Grant::start() {
  if (const auto refusal = check()) return finish(*refusal);
  if (callback_.expired()) return finish(Answer{});
  lock_ = login_.store().try_lock();
  if (!lock_) return turn_.expire_after(kLockRetry);

  if (!new_login_ && answer_from_file()) return;
  if (!new_login_ && login_.tokens().refresh.empty()) return finish(login_.logged_out());
  if (const std::string obstacle = login_.store().obstacle(); !obstacle.empty()) {
    return finish(Failure{
        kLoginUnsaved, fmt::format("no new token was asked for, since {} cannot be written: {}",
                                   policy::printable(login_.settings().file.native()), obstacle)});
  }
  dial_ = std::make_shared<Dial>(pipeline_.pool.network(),
                                 Origin{login_.settings().protocol.token_host}, reach_, false,
                                 static_cast<Dial::Caller&>(*this));
}

// Someone else may have refreshed the login since the agent last saw it.
bool Grant::answer_from_file() {
  const Secret file = login_.store().read();
  login_.adopt(file);
  const Tokens& now = login_.tokens();
  if (now.access.empty() || now.expired || now.access.reveal() == known_.reveal()) return false;
  finish(Answer{200, cleared(answer_for_agent(login_.settings(), file.reveal(), ""))});
  return true;
}

void Grant::on_dialled(Dialled dialled) {
  pipeline_.loop.retire(std::move(dial_));
  if (!new_login_ && answer_from_file()) return;
  spent_ = Secret(login_.tokens().refresh.reveal());
  Parameters sent{{"grant_type", asked_["grant_type"]}, {"client_id", asked_["client_id"]}};
  if (!new_login_) sent["refresh_token"] = spent_.reveal();
  for (const char* name : kCodeParameters) {
    if (new_login_ && asked_.contains(name)) sent[name] = asked_[name];
  }
  const Secret body(as_form_ ? as_form(sent) : as_json(sent));
  head_.length = body.reveal().size();
  upstream_ = &pipeline_.pool.adopt(std::move(dialled)).open(*this);
  upstream_->send_head(head_);
  upstream_->send_body(body.reveal());
  upstream_->send_end({});
}

void Grant::on_body(std::string_view bytes) {
  answer_ += bytes;
  if (answer_.size() > kMaxAnswerBytes)
    finish(Failure{kResponseWithheld, "the login's server sent over 1 MiB"});
}

void Grant::on_broken(const Failure& failure) {
  upstream_ = nullptr;
  finish(failure);
}

void Grant::on_end(Fields&) {
  upstream_ = nullptr;
  if (status_ / 100 == 2) return keep();
  // The agent outside may have spent the same refresh token first.
  if (!new_login_ && answer_from_file()) return;
  finish(Answer{status_ >= 400 ? status_ : 502, cleared(error_for_agent(answer_))});
}

void Grant::keep() {
  const LoginSettings& login = login_.settings();
  const Secret before = login_.store().read();
  login_.adopt(before);
  // What the user has done outside meanwhile stands.
  if (!new_login_ && login_.tokens().refresh.reveal() != spent_.reveal()) {
    if (!answer_from_file()) finish(login_.logged_out());
    return;
  }
  const auto file = with_answer(login.protocol, before.reveal(), answer_, new_login_);
  if (!file) return finish(Failure{kResponseWithheld, "the login's server sent no token"});
  const std::string problem = login_.store().write(*file);
  login_.adopt(*file);
  if (new_login_) {
    login_.may_log_in = false;
    login_.store().has_new_login = true;
  }

  audit::Event event{new_login_ ? "login_stored" : "login_refreshed",
                     {{"binding_name", login.name}}};
  if (!problem.empty()) event.fields.emplace_back("message", "not saved yet: " + problem);
  if (new_login_ && problem.empty())
    event.notice = fmt::format("the new login is in {}.", policy::printable(login.file.native()));
  pipeline_.recorder.record(event);
  finish(Answer{200, cleared(answer_for_agent(login, file->reveal(), answer_))});
}

std::string Grant::cleared(std::string_view json) {
  if (login_.settings().exposed) return std::string(json);
  Scrubbing scrubbing{pipeline_.credentials.finder()};
  scrubbing.strict = true;
  return std::string(PlainFilter(scrubbing, true).pass(json, true));
}

void Grant::finish(const Result& result) {
  hang_up();
  if (const auto callback = callback_.lock()) (*callback)(result);
  pipeline_.grants.retire(pipeline_.loop, *this);
  --pipeline_.open_grants;
}

void Grant::hang_up() {
  turn_.cancel();
  deadline_.cancel();
  lock_.reset();
  if (upstream_) std::exchange(upstream_, nullptr)->abort();
  if (dial_) {
    dial_->cancel();
    pipeline_.loop.retire(std::move(dial_));
  }
}

}  // namespace stashbase::proxy::login
