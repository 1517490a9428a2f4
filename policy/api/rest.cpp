#include "policy/api/rest.h"

#include <toml++/toml.h>

#include <algorithm>
#include <stdexcept>

#include "policy/embedded.h"
#include "policy/text.h"

namespace stashbase::policy {

Patterns::Patterns(std::string_view table, std::string_view key) {
  const auto files = embedded_files();
  const auto file = std::ranges::find(files, table, &EmbeddedFile::name);
  const toml::table root = file == files.end() ? toml::table() : toml::parse(file->text, table);
  const toml::array* list = root.at_path(key).as_array();
  if (list == nullptr) throw std::logic_error(std::string(table) + " lacks " + std::string(key));
  for (const toml::node& node : *list) {
    std::string glob = node.value_or(std::string());
    const std::ptrdiff_t slashes = glob.starts_with('*') ? -1 : std::ranges::count(glob, '/');
    std::string ending = glob.substr(glob.rfind('*') + 1);
    std::ranges::replace(glob, '*', kWildcard);
    patterns_.push_back({std::move(glob), std::move(ending), slashes});
  }
}

bool Patterns::match(std::string_view text) const {
  const std::ptrdiff_t slashes = std::ranges::count(text, '/');
  return std::ranges::any_of(patterns_, [&](const Pattern& pattern) {
    return (pattern.slashes < 0 || pattern.slashes == slashes) && text.ends_with(pattern.ending) &&
           glob_matches(pattern.glob, text);
  });
}

bool is_safe_method(std::string_view method) {
  return method == "GET" || method == "HEAD" || method == "OPTIONS";
}

std::string_view last_segment(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::vector<std::string_view> paths_of(const Request& request) {
  std::vector<std::string_view> paths;
  for (std::size_t lens = 0; lens < (request.readings.plain() ? 1 : kLensCount); ++lens) {
    const std::string_view path = request.readings.through(lens);
    if (std::ranges::count(paths, path) == 0) paths.push_back(path);
  }
  return paths;
}

Reading read_each(const Message& message,
                  const std::function<Operation(std::string_view, std::string_view)>& classify) {
  Reading reading;
  for (const std::string_view path : paths_of(message.request)) {
    for (const std::string& method : message.request.methods) {
      Operation& operation = reading.operations.emplace_back(classify(method, path));
      operation.resource = path;
      if (message.websocket && operation.effect == Operation::Effect::kRead) {
        operation.effect = Operation::Effect::kWrite;
      }
    }
  }
  return reading;
}

bool add_batched(const Message& batch, std::string_view method, std::string_view target,
                 Reading (*read)(const Message&), Reading& all) {
  const std::string origin = "https://" + batch.request.authority.host + '/';
  if (target.starts_with(origin)) target.remove_prefix(origin.size() - 1);
  Request request;
  if (target.starts_with("//") || !request.assign(batch.request.authority, method, target)) {
    all = Reading::unreadable("a request in its batch is malformed, or is for another host");
    return false;
  }
  if (request.other_credential) {
    all = Reading::unreadable("a request in its batch has a credential of its own");
    return false;
  }
  take_until(target, '?');
  Reading one = read({.request = request, .query = target});
  if (!one.problem.empty()) {
    all = std::move(one);
    return false;
  }
  std::ranges::move(one.operations, std::back_inserter(all.operations));
  return true;
}

}  // namespace stashbase::policy
