#include "policy/api/message.h"

#include "policy/text.h"

namespace stashbase::policy {
namespace {

std::string form_decoded(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, '+', ' ');
  if (spaced.find('%') == std::string::npos) return spaced;
  return percent_decoded(spaced);
}

}  // namespace

std::vector<std::string_view> Message::header(std::string_view name) const {
  std::vector<std::string_view> values;
  for (const Header& one : headers) {
    if (equal_ignoring_case(one.name, name)) values.push_back(one.value);
  }
  return values;
}

bool Message::encoded() const {
  return std::ranges::any_of(header("content-encoding"), [](std::string_view coding) {
    return !coding.empty() && !equal_ignoring_case(coding, "identity");
  });
}

std::optional<std::string> Message::media_type() const {
  std::vector<std::string_view> values = header("content-type");
  if (values.size() > 1) return std::nullopt;
  return values.empty() ? "" : lowered(trimmed(take_until(values.front(), ';')));
}

std::vector<Parameter> parameters_in(std::string_view form) {
  std::vector<Parameter> parameters;
  while (!form.empty()) {
    std::string_view value = take_until(form, '&');
    if (value.empty()) continue;
    std::string name = form_decoded(take_until(value, '='));
    parameters.push_back({std::move(name), form_decoded(value)});
  }
  return parameters;
}

}  // namespace stashbase::policy
