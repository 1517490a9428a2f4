#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "launcher/project/keys.h"
#include "policy/text.h"

namespace stashbase::launcher::project {
namespace {

namespace json = boost::json;

std::optional<json::object> read_object(std::string_view text) {
  text = policy::trimmed(without_bom(text));
  json::error_code malformed;
  json::value value = json::parse(text.empty() ? "{}" : text, malformed);
  return value.is_object() ? std::optional(std::move(value.as_object())) : std::nullopt;
}

// The parser bounds the depth.
void collect(const json::object& object, Key& key, Keys& keys) {
  for (const auto& entry : object) {
    key.emplace_back(entry.key());
    if (entry.value().is_object()) {
      collect(entry.value().as_object(), key, keys);
    } else {
      keys.emplace(key, json::serialize(entry.value()));
    }
    key.pop_back();
  }
}

}  // namespace

std::optional<Keys> read_json_keys(std::string_view text) {
  const auto object = read_object(text);
  if (!object) return std::nullopt;
  Keys keys;
  Key key;
  collect(*object, key, keys);
  return keys;
}

std::optional<std::string> json_with_changes(std::string_view text, const Changes& changes) {
  auto root = read_object(text);
  if (!root) return std::nullopt;
  for (const auto& [key, value] : changes) {
    json::object* object = &*root;
    for (std::size_t i = 0; object != nullptr && i + 1 < key.size(); ++i) {
      object = object->emplace(key[i], json::object()).first->value().if_object();
    }
    if (object == nullptr) continue;
    if (value) {
      (*object)[key.back()] = json::parse(*value);
    } else {
      object->erase(key.back());
    }
  }
  return json::serialize(*root) + '\n';
}

}  // namespace stashbase::launcher::project
