#pragma once

#include <boost/json/value.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "launcher/editor/activity_log.h"
#include "profiles/find.h"

namespace stashbase::launcher::editor {

namespace json = boost::json;

// What the user decided on is no longer so.
class Outdated : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The members of a request. One that is null counts as absent. One of the wrong type, or one that
// is required and absent, throws std::invalid_argument.
class Members {
 public:
  explicit Members(const json::object& object) : object_(object) {}

  bool has(std::string_view name) const { return find(name) != nullptr; }
  std::string text(std::string_view name) const;
  std::string text_or(std::string_view name, std::string_view absent = {}) const;
  std::vector<std::string> texts(std::string_view name) const;
  // A whole number that is not negative.
  std::optional<std::uint32_t> number(std::string_view name) const;
  bool flag(std::string_view name) const;
  const json::array& list(std::string_view name) const;
  Members object(std::string_view name) const;
  // The index of its value in `names`.
  std::size_t choice(std::string_view name, const std::vector<std::string_view>& names) const;

 private:
  const json::value* find(std::string_view name) const;

  const json::object& object_;
};

struct Call {
  Members request;
  const profiles::Selection& launched;
  const profiles::Folders& folders;
  ActivityLog& activity;
};

template <typename Range, typename Convert>
json::array array_of(const Range& range, Convert convert) {
  json::array array;
  for (const auto& element : range) array.emplace_back(convert(element));
  return array;
}
inline json::array array_of(const std::vector<std::string>& texts) {
  return array_of(texts, std::identity());
}

}  // namespace stashbase::launcher::editor
