#include "launcher/cli/terminal.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "policy/text.h"

namespace stashbase::cli {
namespace {

bool takes_colour(int descriptor) {
  const char* refused = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return (refused == nullptr || *refused == '\0') && terminal != nullptr &&
         std::string_view(terminal) != "dumb" && isatty(descriptor) == 1;
}

std::string coloured(bool wanted, std::string_view code, std::string_view text) {
  return wanted ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("stashbase", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%v", spdlog::pattern_time_type::utc);
    return made;
  }();
  return instance;
}

void say(spdlog::level::level_enum level, std::string_view code, std::string_view label,
         std::string_view message) {
  std::string text = coloured(takes_colour(STDERR_FILENO), code, label) + ' ';
  while (!message.empty()) {
    text += policy::printable(policy::take_until(message, '\n'));
    if (!message.empty()) text += '\n';
  }
  logger().log(level, spdlog::string_view_t(text));
}

}  // namespace

void note(std::string_view message) { say(spdlog::level::info, "2", "stashbase:", message); }

void warn(std::string_view message) {
  say(spdlog::level::warn, "1;33", "stashbase: warning:", message);
}

void report_error(std::string_view message) {
  say(spdlog::level::err, "1;31", "stashbase: error:", message);
}

void silence() { logger().set_level(spdlog::level::err); }

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

std::string styled(Style style, std::string_view text) {
  static const bool wanted = takes_colour(STDOUT_FILENO);
  constexpr std::string_view kCodes[] = {"1;32", "1;31", "1", "2"};
  return coloured(wanted, kCodes[static_cast<int>(style)], text);
}

}  // namespace stashbase::cli
