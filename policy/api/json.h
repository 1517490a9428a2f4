#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::policy {

inline constexpr std::size_t kMaxJsonDepth = 128;

class JsonBody;

// A view of one value. It lasts as long as its JsonBody.
class JsonValue {
 public:
  enum class Kind : std::uint8_t {
    kMissing,
    // A key differs from the one asked for by letter case alone. Some servers, such as Go's, take
    // it for that key and others do not, so the request is open to two readings.
    kAmbiguous,
    kNull,
    kBoolean,
    kNumber,
    kString,
    kArray,
    kObject,
  };

  JsonValue() = default;

  Kind kind() const { return kind_; }
  bool is_missing() const { return kind_ == Kind::kMissing; }
  bool is_missing_or_null() const { return is_missing() || kind_ == Kind::kNull; }
  bool is_ambiguous() const { return kind_ == Kind::kAmbiguous; }
  bool is_array() const { return kind_ == Kind::kArray; }
  bool is_object() const { return kind_ == Kind::kObject; }

  // Unescaped. Nothing unless it is a string.
  std::optional<std::string_view> string() const;
  // A string's text, or a number, true, false or null as written. Otherwise empty.
  std::string_view text() const;
  // The key that it stands under, unescaped.
  std::string_view key() const;
  // An object's member. Anything else has none, and what is below the ambiguous is ambiguous.
  JsonValue operator[](std::string_view key) const;
  // An array's elements or an object's members, in order.
  std::vector<JsonValue> children() const;

 private:
  friend class JsonBody;
  explicit JsonValue(Kind kind) : kind_(kind) {}
  JsonValue(const JsonBody& body, std::uint32_t index);

  const JsonBody* body_ = nullptr;
  std::uint32_t index_ = 0;
  Kind kind_ = Kind::kMissing;
};

// JSON that every server reads alike: valid UTF-8, no repeated key, nothing after the value.
class JsonBody {
 public:
  // On failure returns null and sets `problem` ("its JSON repeats a key"), which quotes nothing.
  static std::shared_ptr<const JsonBody> parse(std::string_view text, std::string& problem);

  JsonValue root() const { return {*this, 0}; }

 private:
  friend class JsonValue;
  class Builder;
  struct Span {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };
  struct Node {
    Span key;
    Span text;
    std::uint32_t next = 0;  // the first node that is not below this one
    JsonValue::Kind kind = JsonValue::Kind::kNull;
  };
  std::string_view view(Span span) const { return {texts_.data() + span.start, span.size}; }

  std::vector<Node> nodes_;  // in the order of the text
  std::string texts_;
};

// Whether a server that ignores letter case could take one key for the other.
bool keys_alike(std::string_view a, std::string_view b);
// application/json or application/*+json, given in lower case.
bool is_json_media_type(std::string_view type);
// As a JSON string, with its quotes.
std::string json_quoted(std::string_view text);

}  // namespace stashbase::policy
