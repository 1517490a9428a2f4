#include <boost/json/serialize.hpp>

#include "launcher/cli/command.h"
#include "launcher/cli/effective.h"
#include "launcher/cli/terminal.h"
#include "profiles/layers.h"

namespace stashbase::cli {
namespace {

int show(const Arguments& arguments) {
  const profiles::Layer layer =
      profiles::find_layer(arguments.operands.front(), profiles::Folders::from_environment());
  boost::json::object fields = layer_fields(layer);
  add_restrictions(layer.files, layer.denied_commands, fields);
  boost::json::array& hosts = fields["deny_hosts"].emplace_array();
  for (const policy::Rule& rule : layer.deny_hosts) hosts.push_back(rule_fields(rule));
  fields["text"] = layer.text;
  print(arguments.has("--json") ? boost::json::serialize(fields) + '\n' : layer.text);
  return 0;
}

}  // namespace

Command layers_show_command() {
  return {
      .name = "agent layers show",
      .summary = "Print what a layer restricts, and how it is detected",
      .operand = {Operand::Kind::kRequired, "LAYER", "The layer"},
      .examples = {{"See which credentials are always hidden",
                    "stashbase agent layers show secrets"}},
      .run = show,
  };
}

}  // namespace stashbase::cli
