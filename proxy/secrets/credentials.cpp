#include "proxy/secrets/credentials.h"

#include <algorithm>

#include "proxy/secrets/aws_claim.h"
#include "proxy/secrets/base64.h"
#include "proxy/secrets/in_target.h"

namespace stashbase::proxy {
namespace {

using policy::equal_ignoring_case;

constexpr std::string_view kUsualHeaders[] = {
    "authorization",  "x-api-key",          "api-key",
    "apikey",         "x-goog-api-key",     "x-api-token",
    "x-auth-token",   "x-auth-key",         "x-access-token",
    "private-token",  "job-token",          "x-vault-token",
    "dd-api-key",     "dd-application-key", "circle-token",
    "x-figma-token",  "xi-api-key",         "x-subscription-token",
    "x-nuget-apikey", "x-jfrog-art-api",    "ocp-apim-subscription-key",
};
constexpr std::string_view kValueMark = "{value}";
// Beside a placeholder, a word of this length may be a key. Shorter ones are schemes and labels.
constexpr std::size_t kShortestKey = 16;
constexpr std::size_t kMaxBasicValues = 32;

bool holds_key(std::string_view text) {
  while (text.size() >= kShortestKey) {
    const std::size_t end = std::min(text.find_first_of(" \t,;:=\""), text.size());
    if (end >= kShortestKey) return true;
    text.remove_prefix(end + 1);
  }
  return false;
}

// Some clients send the header, or its scheme alone, when they have no key.
bool is_blank(std::string_view value) {
  return value.empty() || equal_ignoring_case(value, "bearer");
}

bool has_form(std::string_view value, const BoundSecret& secret) {
  const std::string_view form = secret.value_template;
  const std::size_t at = form.find(kValueMark);
  return value.size() == form.size() - kValueMark.size() + secret.placeholder.size() &&
         equal_ignoring_case(value.substr(0, at), form.substr(0, at)) &&
         value.substr(at).starts_with(secret.placeholder) &&
         value.ends_with(form.substr(at + kValueMark.size()));
}

std::vector<Form> all_forms_of(const BoundSecret& secret) {
  std::vector<Form> forms;
  for (const std::string_view part : parts_of(secret)) {
    std::ranges::move(forms_of(secret.name, Secret(part), secret.placeholder),
                      std::back_inserter(forms));
    if (!secret.signs || part.size() < kShortestScrubbed) continue;
    forms.push_back(make_form(secret.name, aws::as_listed_bytes(part),
                              aws::as_listed_bytes(secret.placeholder)));
  }
  return forms;
}

}  // namespace

std::vector<std::string_view> parts_of(const BoundSecret& secret) {
  if (!secret.signs) return {secret.value.reveal()};
  const aws::Key key = aws::Key::in(secret.value);
  return {key.id, key.secret, key.token};
}

std::string_view header_problem(const Secret& value) {
  const std::string_view bytes = value.reveal();
  if (bytes.empty()) return "is empty";
  if (bytes.find_first_of("\r\n") != std::string_view::npos) return "holds a line break";
  const auto control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
  return std::ranges::any_of(bytes, control) ? "holds a control character" : "";
}

Credentials::Credentials(std::vector<BoundSecret> secrets) : secrets_(std::move(secrets)) {
  for (const std::string_view name : kUsualHeaders) headers_.emplace(name, true);
  for (std::size_t i = 0; i < secrets_.size(); ++i) {
    if (!secrets_[i].query.empty() || !secrets_[i].path_prefix.empty()) in_target_.push_back(i);
    if (secrets_[i].signs) signer_ = i;
    by_placeholder_.emplace(secrets_[i].placeholder, i);
    if (!secrets_[i].header.empty()) headers_.emplace(secrets_[i].header, false);
  }
}

bool Credentials::is_credential_header(std::string_view name) const {
  return headers_.contains(policy::lowered(name));
}

// Searches one credential header.
class Credentials::Search {
 public:
  Search(const Credentials& credentials, const Header& header, std::size_t field,
         std::string_view value, std::vector<Place>& places)
      : credentials_(credentials), header_(header), field_(field), value_(value), places_(places) {}

  // Records the placeholders that belong here, and returns whether they are its only credential.
  bool run() {
    if (const auto basic = basic_credentials(value_)) {
      std::string_view password = *basic;
      const bool as_user = take_word(policy::take_until(password, ':'), true);
      if (take_word(password, true)) return true;
      if (as_user) return !holds_key(password);
    }
    const std::size_t last_word = value_.rfind(' ') + 1;
    if (last_word < kShortestKey && take_word(value_.substr(last_word), false)) return true;

    // The rare forms, such as `Token token="..."`, take a search for each placeholder.
    std::string rest(value_);
    for (std::size_t index = 0; index < credentials_.secrets_.size(); ++index) {
      const BoundSecret& secret = credentials_.secrets_[index];
      const std::size_t at = rest.find(secret.placeholder);
      if (at == std::string::npos || !take(index, false)) continue;
      if (!secret.value_template.empty()) return true;
      rest.replace(at, secret.placeholder.size(), " ");
    }
    return rest != value_ && !holds_key(rest);
  }

 private:
  bool take_word(std::string_view word, bool in_basic) {
    const auto found = credentials_.by_placeholder_.find(word);
    return found != credentials_.by_placeholder_.end() && take(found->second, in_basic);
  }

  bool take(std::size_t index, bool in_basic) {
    const BoundSecret& secret = credentials_.secrets_[index];
    const auto& [name, is_usual] = header_;
    if (secret.signs) return false;
    if (secret.header.empty() ? !is_usual : secret.header != name) return false;
    if (!secret.value_template.empty() && !has_form(value_, secret)) return false;
    places_.push_back({field_, index, in_basic});
    return true;
  }

  const Credentials& credentials_;
  const Header& header_;
  std::size_t field_;
  std::string_view value_;
  std::vector<Place>& places_;
};

std::size_t Credentials::find_signature(const Head& head, policy::Request& request,
                                        std::vector<Place>& places) const {
  std::size_t field = aws::Claim::kQuery;
  if (!signer_) return field;
  for (const aws::Claim& claim : aws::claims_in(head)) {
    if (claim.key_id == secrets_[*signer_].placeholder) {
      places.push_back({Place::kSignature, *signer_, false});
      field = std::min(field, claim.field);
    } else {
      request.other_credential = true;
    }
  }
  return field;
}

void Credentials::find(const Head& head, policy::Request& request,
                       std::vector<Place>& places) const {
  const Fields& fields = head.fields;
  places.clear();
  std::size_t own_parameters = 0;
  for (const std::size_t index : in_target_) {
    const auto at = find_in_target(head.target, secrets_[index]);
    if (!at) continue;
    places.push_back({Place::kTarget, index, false});
    if (*at > request.path.size() && policy::is_credential_parameter(secrets_[index].query))
      ++own_parameters;
  }
  request.other_credential = request.credential_parameters > own_parameters;
  const std::size_t signature = find_signature(head, request, places);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const auto header = headers_.find(policy::lowered(fields[i].name));
    if (header == headers_.end() || is_blank(fields[i].value) || i == signature) continue;
    if (!Search(*this, *header, i, fields[i].value, places).run()) request.other_credential = true;
  }
  for (const Place& place : places) {
    const std::size_t secret = secrets_[place.secret].policy_index;
    if (std::ranges::count(request.secrets, secret) == 0) request.secrets.push_back(secret);
  }
}

void Credentials::inject(Head& head, const std::vector<Place>& places) {
  Fields& fields = head.fields;
  for (const auto [field, index, in_basic] : places) {
    const BoundSecret& secret = secrets_[index];
    if (field == Place::kSignature) continue;
    if (field == Place::kTarget) {
      if (const auto at = find_in_target(head.target, secret)) {
        head.target.replace(*at, secret.placeholder.size(),
                            policy::percent_encoded(secret.value.reveal(), "-_.~:"));
      }
      continue;
    }
    const std::string_view value = fields[field].value;
    std::string text = in_basic ? basic_credentials(value).value_or("") : std::string(value);
    const std::size_t at = text.rfind(secret.placeholder);
    if (at == std::string::npos) continue;
    text.replace(at, secret.placeholder.size(), secret.value.reveal());
    if (in_basic) {
      text = to_base64(text);
      // With this form, an echo of the header turns back into exactly what the client sent.
      if (basic_values_.size() < kMaxBasicValues && basic_values_.emplace(value).second) {
        std::vector<Form> echo;
        echo.push_back(make_form(secret.name, text, value.substr(value.rfind(' ') + 1)));
        finder().add(std::move(echo));
      }
    }
    fields.set_value(field, in_basic ? "Basic " + text : text);
  }
}

bool Credentials::replace(std::string_view name, Secret value) {
  const auto secret = std::ranges::find(secrets_, name, &BoundSecret::name);
  if (secret == secrets_.end() || secret->value.reveal() == value.reveal()) return false;
  Finder& known = finder();  // by now, with the earlier value
  secret->value = std::move(value);
  known.add(all_forms_of(*secret));
  signing_keys_.clear();
  basic_values_.clear();
  return true;
}

// Built on first use, which keeps it off the launch path.
Finder& Credentials::finder() {
  std::vector<Form> forms;
  for (; secrets_in_finder_ < secrets_.size(); ++secrets_in_finder_) {
    std::ranges::move(all_forms_of(secrets_[secrets_in_finder_]), std::back_inserter(forms));
  }
  finder_.add(std::move(forms));
  return finder_;
}

const BoundSecret* Credentials::mentioned_in(std::string_view text) const {
  const auto found = std::ranges::find_if(secrets_, [&](const BoundSecret& secret) {
    return !secret.signs && text.find(secret.placeholder) != std::string_view::npos;
  });
  return found == secrets_.end() ? nullptr : &*found;
}

}  // namespace stashbase::proxy
