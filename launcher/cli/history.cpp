#include "launcher/cli/history.h"

#include <fmt/core.h>

#include <boost/json/value.hpp>
#include <charconv>

#include "launcher/run/revisions.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace json = boost::json;
using policy::printable;
using profiles::Difference;
using profiles::Folders;

json::value entry_json(const Difference::Entry& entry) {
  json::object result = {
      {"effect", entry.effect == Difference::Effect::kWidens ? "widens" : "narrows"},
      {"kind", entry.kind},
      {"message", printable(entry.text)}};
  if (!entry.example) return result;
  const auto& [request, secret, before, after] = *entry.example;
  result["example"] = {{"method", request.methods.front()},
                       {"host", request.authority.host},
                       {"port", request.authority.port},
                       {"path", printable(request.path)},
                       {"secret", secret.empty() ? json::value() : json::value(secret)},
                       {"before", printable(before)},
                       {"after", printable(after)}};
  return result;
}

}  // namespace

json::array to_json(const Difference& difference) {
  json::array changes;
  for (const Difference::Entry& entry : difference.entries) changes.push_back(entry_json(entry));
  return changes;
}

json::object to_json(const profiles::Comparison& comparison) {
  json::array lines;
  for (const profiles::DiffLine& line : comparison.lines) {
    lines.push_back(json::object{{"sign", std::string(1, line.sign)},
                                 {"line", line.number},
                                 {"text", printable(line.text)}});
  }
  json::object result = {{"widens", !comparison.words || comparison.words->widens()}};
  result["lines"] = std::move(lines);
  result["changes"] = comparison.words ? json::value(to_json(*comparison.words)) : json::value();
  return result;
}

fs::path file_with_history(const profiles::Selection& selection, const Folders& folders) {
  const std::vector<fs::path> files = profiles::candidate_files(selection, folders);
  for (const fs::path& file : files) {
    if (std::error_code absent; fs::exists(fs::symlink_status(file, absent))) return file;
  }
  for (const fs::path& file : files) {
    if (launcher::revisions::has_any(folders, file)) return file;
  }
  profiles::find_profile(selection, folders);  // Throws unless it is built in.
  return files.back();
}

std::uint32_t revision_number(std::string_view text) {
  std::string_view digits = policy::trimmed(text);
  if (digits.starts_with('@')) digits.remove_prefix(1);
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error == std::errc() && end == digits.data() + digits.size()) return number;
  throw std::invalid_argument(
      fmt::format("\"{}\" is not a revision's number. `stashbase agent policy history` lists them.",
                  printable(text)));
}

}  // namespace stashbase::cli
