#include "policy/api/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/serialize.hpp>
#include <limits>
#include <utility>

#include "policy/text.h"

namespace stashbase::policy {
namespace {

namespace json = boost::json;
using Kind = JsonValue::Kind;

// Removes the first character of valid UTF-8, and returns it in lower case. That covers Latin-1,
// Greek and Cyrillic, and each letter that some language folds into an ASCII one.
char32_t take_folded(std::string_view& text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return static_cast<char32_t>(to_lower(static_cast<char>(lead)));
  char32_t c = lead & (lead < 0xE0 ? 0x1FU : 0x0FU);
  for (; !text.empty() && (text.front() & 0xC0) == 0x80; text.remove_prefix(1)) {
    c = c << 6U | (static_cast<unsigned char>(text.front()) & 0x3FU);
  }
  if (c == U'\u017F') return U's';
  if (c == U'\u212A') return U'k';
  if (c == U'\u0130' || c == U'\u0131') return U'i';
  if (c >= 0x400 && c <= 0x40F) return c + 0x50;
  const bool capital =
      (c >= 0xC0 && c <= 0xDE) || (c >= 0x391 && c <= 0x3AB) || (c >= 0x410 && c <= 0x42F);
  return capital ? c + 0x20 : c;
}

}  // namespace

// Boost's own tree keeps the last of two equal keys in silence, and rounds numbers.
class JsonBody::Builder {
 public:
  using Error = json::error_code;
  using Text = json::string_view;
  static constexpr std::size_t kMaxBytes = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::size_t max_object_size = kMaxBytes;
  static constexpr std::size_t max_array_size = kMaxBytes;
  static constexpr std::size_t max_key_size = kMaxBytes;
  static constexpr std::size_t max_string_size = kMaxBytes;

  explicit Builder(JsonBody& body) : body_(body) {}
  bool repeats_a_key() const { return repeats_; }

  bool on_object_begin(Error&) { return open(Kind::kObject); }
  bool on_array_begin(Error&) { return open(Kind::kArray); }
  bool on_object_end(std::size_t size, Error&) {
    const std::uint32_t object = close();
    if (size > 1 && !repeats_) repeats_ = has_equal_keys(object);
    return true;
  }
  bool on_array_end(std::size_t, Error&) {
    close();
    return true;
  }
  bool on_key_part(Text part, std::size_t, Error&) { return append(part); }
  bool on_key(Text part, std::size_t, Error&) {
    key_ = finish(part);
    return true;
  }
  bool on_string_part(Text part, std::size_t, Error&) { return append(part); }
  bool on_string(Text part, std::size_t, Error&) { return add(Kind::kString, part); }
  bool on_number_part(Text part, Error&) { return append(part); }
  bool on_int64(std::int64_t, Text part, Error&) { return add(Kind::kNumber, part); }
  bool on_uint64(std::uint64_t, Text part, Error&) { return add(Kind::kNumber, part); }
  bool on_double(double, Text part, Error&) { return add(Kind::kNumber, part); }
  bool on_bool(bool truth, Error&) { return add(Kind::kBoolean, truth ? "true" : "false"); }
  bool on_null(Error&) { return add(Kind::kNull, "null"); }
  static bool on_document_begin(Error&) { return true; }
  static bool on_document_end(Error&) { return true; }
  static bool on_comment_part(Text, Error&) { return true; }
  static bool on_comment(Text, Error&) { return true; }

 private:
  std::uint32_t count() const { return static_cast<std::uint32_t>(body_.nodes_.size()); }
  bool append(Text part) {
    body_.texts_.append(part.data(), part.size());
    return true;
  }
  Span finish(Text part) {
    append(part);
    const auto end = static_cast<std::uint32_t>(body_.texts_.size());
    const std::uint32_t start = std::exchange(start_, end);
    return {start, end - start};
  }
  bool add(Kind kind, Text part) {
    body_.nodes_.push_back({std::exchange(key_, {}), finish(part), count() + 1, kind});
    return true;
  }
  bool open(Kind kind) {
    open_.push_back(count());
    return add(kind, "");
  }
  std::uint32_t close() {
    const std::uint32_t index = open_.back();
    open_.pop_back();
    body_.nodes_[index].next = count();
    return index;
  }
  // Sorted, since the sender could choose keys whose hashes collide.
  bool has_equal_keys(std::uint32_t object) {
    keys_.clear();
    for (std::uint32_t i = object + 1; i < count(); i = body_.nodes_[i].next) {
      keys_.push_back(body_.view(body_.nodes_[i].key));
    }
    std::ranges::sort(keys_, [](std::string_view a, std::string_view b) {
      return a.size() != b.size() ? a.size() < b.size() : a < b;
    });
    return std::ranges::adjacent_find(keys_) != keys_.end();
  }

  JsonBody& body_;
  std::vector<std::uint32_t> open_;
  std::vector<std::string_view> keys_;
  Span key_;
  std::uint32_t start_ = 0;
  bool repeats_ = false;
};

std::shared_ptr<const JsonBody> JsonBody::parse(std::string_view text, std::string& problem) {
  if (text.empty() || text.size() > Builder::kMaxBytes) {
    problem = text.empty() ? "its body is empty" : "its body is too large";
    return nullptr;
  }
  auto body = std::make_shared<JsonBody>();
  body->texts_.reserve(text.size());
  body->nodes_.reserve(text.size() / 16);
  json::parse_options options;
  options.max_depth = kMaxJsonDepth;
  json::basic_parser<Builder> parser(options, *body);
  json::error_code error;
  const std::size_t read = parser.write_some(false, text.data(), text.size(), error);
  if (error == json::error::too_deep) {
    problem = fmt::format("its JSON is nested more than {} deep", kMaxJsonDepth);
  } else if (text.starts_with("\xEF\xBB\xBF")) {
    problem = "its JSON starts with a byte order mark";
  } else if (error || read != text.size()) {
    problem = fmt::format("its body is not valid JSON in UTF-8, near byte {}", read + 1);
  } else if (parser.handler().repeats_a_key()) {
    problem = "its JSON repeats a key";
  } else {
    return body;
  }
  return nullptr;
}

JsonValue::JsonValue(const JsonBody& body, std::uint32_t index)
    : body_(&body), index_(index), kind_(body.nodes_[index].kind) {}

std::optional<std::string_view> JsonValue::string() const {
  if (kind_ != Kind::kString) return std::nullopt;
  return text();
}

std::string_view JsonValue::text() const {
  return body_ != nullptr ? body_->view(body_->nodes_[index_].text) : std::string_view();
}

std::string_view JsonValue::key() const {
  return body_ != nullptr ? body_->view(body_->nodes_[index_].key) : std::string_view();
}

JsonValue JsonValue::operator[](std::string_view key) const {
  if (is_ambiguous()) return *this;
  JsonValue found;
  if (!is_object()) return found;
  const auto& nodes = body_->nodes_;
  for (std::uint32_t i = index_ + 1; i < nodes[index_].next; i = nodes[i].next) {
    const std::string_view other = body_->view(nodes[i].key);
    if (other == key) {
      found = {*body_, i};
    } else if (keys_alike(other, key)) {
      return JsonValue(Kind::kAmbiguous);
    }
  }
  return found;
}

std::vector<JsonValue> JsonValue::children() const {
  std::vector<JsonValue> values;
  if (body_ == nullptr) return values;
  const auto& nodes = body_->nodes_;
  for (std::uint32_t i = index_ + 1; i < nodes[index_].next; i = nodes[i].next) {
    values.push_back({*body_, i});
  }
  return values;
}

// A server written in C ends a key at its first NUL.
bool keys_alike(std::string_view a, std::string_view b) {
  while (true) {
    const char32_t c = take_folded(a);
    if (c != take_folded(b)) return false;
    if (c == 0) return true;
  }
}

bool is_json_media_type(std::string_view type) {
  return type == "application/json" ||
         (type.starts_with("application/") && type.ends_with("+json"));
}

std::string json_quoted(std::string_view text) { return json::serialize(json::string_view(text)); }

}  // namespace stashbase::policy
