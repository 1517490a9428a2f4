#pragma once

#include <filesystem>

// The audit log is a folder (0700) with one file (0600) for each run, agent-SESSION.jsonl. Each
// line is one JSON object of metadata: never a query string, header value or body. Lines are
// compact (no spaces between tokens), and are appended in time order. docs/audit-log.md lists the
// fields.
namespace stashbase::proxy::audit {

// The "v" field of every line. Every later release reads every earlier version.
inline constexpr int kFormatVersion = 1;

}  // namespace stashbase::proxy::audit
