#include "launcher/cli/command.h"

namespace stashbase::cli {

Command logs_command() {
  Command command = logs_list_command();
  command.name = "agent logs";
  command.summary = "Read the audit log; without a command, list its events";
  return command;
}

}  // namespace stashbase::cli
