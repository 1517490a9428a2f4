#include "launcher/editor/call.h"

#include <fmt/format.h>

#include <algorithm>

namespace stashbase::launcher::editor {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view expected) {
  throw std::invalid_argument(fmt::format("\"{}\" must be {}.", name, expected));
}

}  // namespace

const json::value* Members::find(std::string_view name) const {
  const json::value* value = object_.if_contains(name);
  return value != nullptr && value->is_null() ? nullptr : value;
}

std::string Members::text(std::string_view name) const {
  const json::value* value = find(name);
  if (value == nullptr || !value->is_string()) refuse(name, "a string");
  return std::string(value->get_string());
}

std::string Members::text_or(std::string_view name, std::string_view absent) const {
  return has(name) ? text(name) : std::string(absent);
}

std::vector<std::string> Members::texts(std::string_view name) const {
  std::vector<std::string> texts;
  if (!has(name)) return texts;
  for (const json::value& element : list(name)) {
    if (!element.is_string()) refuse(name, "a list of strings");
    texts.emplace_back(element.get_string());
  }
  return texts;
}

std::optional<std::uint32_t> Members::number(std::string_view name) const {
  const json::value* value = find(name);
  if (value == nullptr) return std::nullopt;
  json::error_code error;
  const auto number = value->to_number<std::uint32_t>(error);
  if (error) refuse(name, "a whole number from 0 to 4294967295");
  return number;
}

bool Members::flag(std::string_view name) const {
  const json::value* value = find(name);
  if (value != nullptr && !value->is_bool()) refuse(name, "true or false");
  return value != nullptr && value->get_bool();
}

const json::array& Members::list(std::string_view name) const {
  const json::value* value = find(name);
  if (value == nullptr || !value->is_array()) refuse(name, "a list");
  return value->get_array();
}

Members Members::object(std::string_view name) const {
  const json::value* value = find(name);
  if (value == nullptr || !value->is_object()) refuse(name, "an object");
  return Members(value->get_object());
}

std::size_t Members::choice(std::string_view name,
                            const std::vector<std::string_view>& names) const {
  const auto found = std::ranges::find(names, text(name));
  if (found == names.end()) refuse(name, fmt::format("one of {}", fmt::join(names, ", ")));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace stashbase::launcher::editor
