#pragma once

#include <cstddef>
#include <vector>

#include "launcher/cli/command.h"
#include "proxy/audit/reader.h"

// The options by which the `logs` commands select events.
namespace stashbase::cli {

std::vector<Option> with_log_filters(std::vector<Option> options);
proxy::audit::Query selected_events(const Arguments& arguments, int default_limit);

// Says what a reading left out, or why it found nothing.
void report_reading(const Arguments& arguments, const proxy::audit::Query& query,
                    std::size_t events, std::size_t damaged_lines);

}  // namespace stashbase::cli
