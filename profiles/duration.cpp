#include "profiles/duration.h"

#include <charconv>
#include <cstdint>

#include "policy/text.h"

namespace stashbase::profiles {

std::optional<std::chrono::seconds> parse_duration(std::string_view text) {
  text = policy::trimmed(text);
  std::uint32_t count = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
  if (error != std::errc{}) return std::nullopt;
  const std::string unit = policy::lowered(policy::trimmed({end, text.end()}));
  const int seconds = unit == "s"   ? 1
                      : unit == "m" ? 60
                      : unit == "h" ? 3600
                      : unit == "d" ? 86400
                                    : 0;
  if (seconds == 0) return std::nullopt;
  return std::chrono::seconds(seconds) * count;
}

}  // namespace stashbase::profiles
