#include "launcher/cli/command.h"

#include <fmt/core.h>

#include <charconv>
#include <stdexcept>

#include "policy/text.h"

namespace stashbase::cli {

std::optional<std::string> Arguments::value(std::string_view option) const {
  const auto given = values(option);
  return given.empty() ? std::nullopt : std::optional(given.back());
}

std::span<const std::string> Arguments::values(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::span<const std::string>() : found->second;
}

std::optional<int> Arguments::number(std::string_view option, int least, int most) const {
  const auto text = value(option);
  if (!text) return std::nullopt;
  int result = 0;
  const char* last = text->data() + text->size();
  const auto [end, error] = std::from_chars(text->data(), last, result);
  if (error == std::errc() && end == last && result >= least && result <= most) return result;
  throw std::invalid_argument(fmt::format("{} takes a whole number from {} to {}, not \"{}\".",
                                          option, least, most, policy::printable(*text)));
}

void Arguments::refuse_together(std::string_view option, std::string_view other) const {
  if (!has(option) || !has(other)) return;
  throw std::invalid_argument(
      fmt::format("{} cannot be combined with {}. Drop one of them.", option, other));
}

}  // namespace stashbase::cli
