#include "proxy/http/message.h"

#include <fmt/core.h>

#include <boost/beast/http/status.hpp>

#include "policy/text.h"

namespace stashbase::proxy {
namespace {

constexpr std::size_t kUsualFields = 12;
constexpr std::size_t kUsualBytes = 400;

}  // namespace

std::optional<std::string_view> Fields::find(std::string_view name) const {
  for (std::size_t i = 0; i < size(); ++i) {
    if (policy::equal_ignoring_case((*this)[i].name, name)) return (*this)[i].value;
  }
  return std::nullopt;
}

std::string Fields::joined(std::string_view name) const {
  std::string values;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!policy::equal_ignoring_case((*this)[i].name, name)) continue;
    values.append(values.empty() ? "" : ",").append((*this)[i].value);
  }
  return values;
}

void Fields::clear() {
  text_.clear();
  places_.clear();
}

std::uint32_t Fields::store(std::string_view text) {
  const auto start = static_cast<std::uint32_t>(text_.size());
  text_ += text;
  return start;
}

void Fields::add(std::string_view name, std::string_view value) {
  // Each HTTP/2 stream starts with none, and would grow through every power of two.
  if (places_.capacity() == 0) {
    places_.reserve(kUsualFields);
    text_.reserve(kUsualBytes);
  }
  places_.push_back({store(name), static_cast<std::uint32_t>(name.size()), store(value),
                     static_cast<std::uint32_t>(value.size())});
}

void Fields::set_value(std::size_t index, std::string_view value) {
  places_[index].value = store(value);
  places_[index].value_size = static_cast<std::uint32_t>(value.size());
}

void Head::clear() {
  method.clear();
  target.clear();
  reason.clear();
  fields.clear();
  length.reset();
  status = 0;
  has_body = websocket = false;
}

Failure oversized_head() {
  return {kHeadTooLarge, fmt::format("the request's head is over the limit of {} KiB or {} fields",
                                     kMaxHeadBytes >> 10, kMaxFields)};
}

std::string_view reason_phrase(int status) {
  return obsolete_reason(static_cast<boost::beast::http::status>(status));
}

bool lists_token(std::string_view list, std::string_view token) {
  while (!list.empty()) {
    if (policy::equal_ignoring_case(policy::trimmed(policy::take_until(list, ',')), token)) {
      return true;
    }
  }
  return false;
}

}  // namespace stashbase::proxy
