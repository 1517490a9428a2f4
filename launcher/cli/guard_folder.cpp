#include "launcher/cli/guard_folder.h"

#include <fmt/format.h>

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>
#include <stdexcept>

#include "launcher/cli/terminal.h"
#include "policy/text.h"
#include "profiles/folders.h"

namespace stashbase::cli {

Operand wrapper_folder_operand() {
  return {Operand::Kind::kOptional, "DIR", "The wrappers' folder; ~/.stashbase/guard by default"};
}

std::filesystem::path wrapper_folder(const Arguments& arguments) {
  const std::string given =
      arguments.operands.empty() ? "~/.stashbase/guard" : arguments.operands[0];
  if (given.empty()) throw std::invalid_argument("DIR is empty. Name a folder, or leave it out.");
  return profiles::Folders::from_environment().absolute(given);
}

void print_changes(const Arguments& arguments, std::string_view verb,
                   const launcher::guard::Changes& changes) {
  namespace json = boost::json;
  const auto& [done, kept] = changes;
  const std::string folder = policy::printable(wrapper_folder(arguments).native());
  if (arguments.has("--json")) {
    const json::object result = {{"folder", folder},
                                 {policy::lowered(verb), json::array(done.begin(), done.end())},
                                 {"kept", json::array(kept.begin(), kept.end())}};
    print(json::serialize(result) + '\n');
    return;
  }
  print(fmt::format("{} {} wrapper{} in {}{}{}\n", verb, done.size(), done.size() == 1 ? "" : "s",
                    folder, done.empty() ? "" : ": ",
                    policy::printable(fmt::format("{}", fmt::join(done, ", ")))));
  for (const std::string& name : kept)
    warn(fmt::format("{}/{} is not a wrapper, and was left alone.", folder,
                     policy::printable(name)));
}

}  // namespace stashbase::cli
