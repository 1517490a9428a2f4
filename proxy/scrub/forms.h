#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proxy/secrets/secret.h"

namespace stashbase::proxy {

// A shorter value turns up in ordinary text, which scrubbing would corrupt.
inline constexpr std::size_t kShortestScrubbed = 6;

// One way in which a secret can come back, and what takes its place.
struct Form {
  Secret text;
  std::string replacement;
  std::string same_size;  // for where lengths cannot change
  std::string name;       // the secret's
  // Short enough to be a common word, so it is looked for only where secrets have gone.
  bool weak = false;
};

Form make_form(std::string_view name, std::string_view text, std::string_view replacement);

// As sent, JSON-escaped, percent-encoded, and in base64 at each alignment.
std::vector<Form> forms_of(std::string_view name, const Secret& value,
                           std::string_view placeholder);

}  // namespace stashbase::proxy
