#include "profiles/edit/spell.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "policy/text.h"
#include "profiles/edit/edit.h"

namespace stashbase::profiles::edit {
namespace {

std::string spell_name(std::string_view name) {
  constexpr std::string_view kBare =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
  const bool bare = !name.empty() && name.find_first_not_of(kBare) == std::string_view::npos;
  return bare ? std::string(name) : spell_string(name);
}

}  // namespace

std::string spell_string(std::string_view text) {
  // JSON's escapes are TOML's too, but TOML also forbids a bare DEL.
  std::string result;
  for (const char c : boost::json::serialize(boost::json::string_view(text))) {
    result += c == '\x7F' ? std::string_view("\\u007F") : std::string_view(&c, 1);
  }
  return result;
}

std::string spell_key(const Path& path) {
  std::vector<std::string> parts;
  for (const Step& step : path) {
    if (const auto* name = std::get_if<std::string>(&step)) parts.push_back(spell_name(*name));
  }
  return fmt::to_string(fmt::join(parts, "."));
}

std::string spell_value(const boost::json::value& value) {
  std::vector<std::string> parts;
  if (const auto* list = value.if_array()) {
    for (const auto& element : *list) parts.push_back(spell_value(element));
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  if (const auto* table = value.if_object()) {
    for (const auto& entry : *table) {
      parts.push_back(spell_name(entry.key()) + " = " + spell_value(entry.value()));
    }
    return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
  }
  if (value.is_null()) throw Refused("TOML has no null. Give a value, or leave it out.");
  if (value.is_string()) return spell_string(value.get_string());
  if (!value.is_double()) return boost::json::serialize(value);
  const std::string number = fmt::to_string(value.get_double());
  return number.find_first_of(".e") == std::string::npos ? number + ".0" : number;
}

std::string spell_header(const Path& path) {
  const std::string name = '[' + spell_key(path) + ']';
  return std::holds_alternative<std::size_t>(path.back()) ? '[' + name + ']' : name;
}

bool takes_headers(const Path& path, const boost::json::value& value) {
  const bool named = path[0] == Step("network") || path[0] == Step("secrets");
  if (value.is_object()) return path.size() == 1 || (named && path.size() == 2);
  const auto* list = value.if_array();
  return list != nullptr && !list->empty() &&
         std::ranges::all_of(*list, &boost::json::value::is_object) &&
         (path.size() == 1 || (named && path.size() == 3 && path[2] == Step("rules")));
}

std::string spell_sections(const Path& path, const boost::json::value& value) {
  std::vector<std::string> sections;
  if (const auto* list = value.if_array()) {
    for (const auto& element : *list) {
      sections.push_back(spell_sections(path / sections.size(), element));
    }
    return fmt::to_string(fmt::join(sections, "\n"));
  }
  std::string pairs;
  for (const auto& entry : value.as_object()) {
    const Path below = path / std::string(entry.key());
    if (takes_headers(below, entry.value())) {
      sections.push_back(spell_sections(below, entry.value()));
    } else {
      pairs += fmt::format("{} = {}\n", spell_name(entry.key()), spell_value(entry.value()));
    }
  }
  if (!pairs.empty() || sections.empty()) {
    sections.insert(sections.begin(), spell_header(path) + '\n' + pairs);
  }
  return fmt::to_string(fmt::join(sections, "\n"));
}

std::vector<std::string> spell_comment(std::string_view text) {
  std::vector<std::string> lines;
  for (text = policy::trimmed(text); !text.empty();) {
    std::string_view line = policy::take_until(text, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(line.empty() ? "#" : "# " + policy::printable(line));
  }
  return lines;
}

std::string text_of_comment(const std::vector<std::string>& lines) {
  std::vector<std::string_view> parts;
  parts.reserve(lines.size());
  for (const std::string_view line : lines) {
    parts.push_back(line.substr(line.starts_with("# ") ? 2 : 1));
  }
  return fmt::to_string(fmt::join(parts, "\n"));
}

}  // namespace stashbase::profiles::edit
