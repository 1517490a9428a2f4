#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "policy/request.h"

namespace stashbase::policy {

// The most of a body that is held back for a decision.
inline constexpr std::size_t kMaxInspectedBytes = std::size_t{1} << 20;

struct Header {
  std::string_view name;
  std::string_view value;
};

// A request as the agent sent it, with placeholders, and as much of its body as has come.
struct Message {
  const Request& request;
  std::string_view query;  // as sent, without the "?"
  std::span<const Header> headers;
  std::string_view body;
  bool whole = true;       // whether `body` is all of it
  bool websocket = false;  // what follows the upgrade is never read

  // Every value of the header of that name, in any letter case.
  std::vector<std::string_view> header(std::string_view name) const;
  // Whether the body is compressed or otherwise encoded.
  bool encoded() const;
  // In lower case and without parameters; empty if there is none; nothing if there are several.
  std::optional<std::string> media_type() const;
};

struct Parameter {
  std::string name;
  std::string value;
};
// Decodes a query or a form, in which "+" is a space.
std::vector<Parameter> parameters_in(std::string_view form);

}  // namespace stashbase::policy
