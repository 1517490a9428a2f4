#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proxy/failure.h"

namespace stashbase::proxy {

inline constexpr std::size_t kMaxHeadBytes = std::size_t{128} << 10;
inline constexpr std::size_t kMaxFields = 512;
Failure oversized_head();

// Header or trailer fields in their order and spelling, in one buffer that is reused.
class Fields {
 public:
  struct Field {
    std::string_view name;
    std::string_view value;
  };

  std::size_t size() const { return places_.size(); }
  bool empty() const { return places_.empty(); }
  // Views last until the next change.
  Field operator[](std::size_t index) const {
    const Place& place = places_[index];
    return {{text_.data() + place.name, place.name_size},
            {text_.data() + place.value, place.value_size}};
  }
  // The first value of that name, in any letter case.
  std::optional<std::string_view> find(std::string_view name) const;
  // All values of that name, joined by commas.
  std::string joined(std::string_view name) const;
  // Holds every name and value, for a quick search.
  std::string_view text() const { return text_; }

  void clear();
  void add(std::string_view name, std::string_view value);
  void set_value(std::size_t index, std::string_view value);
  template <typename Unwanted>
  void remove_if(Unwanted unwanted) {
    std::erase_if(places_, [&](const Place& place) {
      return unwanted(std::string_view(text_.data() + place.name, place.name_size));
    });
  }

 private:
  struct Place {
    std::uint32_t name, name_size, value, value_size;
  };
  std::uint32_t store(std::string_view text);

  std::string text_;
  std::vector<Place> places_;
};

// The head of a request or response in any version of HTTP. What concerns one connection alone
// (framing, Connection and the fields that it names) is not among the fields.
struct Head {
  std::string method;
  std::string target;
  int status = 0;
  std::string reason;
  Fields fields;

  std::optional<std::uint64_t> length;  // also of a body that is not sent, as after HEAD
  bool has_body = false;
  bool websocket = false;  // asks for the upgrade, or grants it

  bool interim() const { return status / 100 == 1 && !websocket; }
  void clear();
};

std::string_view reason_phrase(int status);
constexpr bool may_have_body(int status) { return status >= 200 && status != 204 && status != 304; }

// Whether a comma-separated field value holds `token`, in any letter case.
bool lists_token(std::string_view list, std::string_view token);

}  // namespace stashbase::proxy
