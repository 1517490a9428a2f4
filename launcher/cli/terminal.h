#pragma once

#include <string>
#include <string_view>

// What stashbase itself says. Colour is used only on a terminal, and never with NO_COLOR.
namespace stashbase::cli {

// Each writes "stashbase: ..." and a line end to stderr. A message may have several lines; every
// other control character is made printable. Pass text from an agent through policy::printable
// first, so that it cannot start a line.
void note(std::string_view message);
void warn(std::string_view message);
void report_error(std::string_view message);

// --silent: drops notes and warnings, never errors.
void silence();

// A command's result, on stdout as it is. Throws std::system_error if it cannot be written.
void print(std::string_view text);

enum class Style { kGood, kBad, kStrong, kFaint };
// `text` for print(), in colour if stdout takes it.
std::string styled(Style style, std::string_view text);

}  // namespace stashbase::cli
