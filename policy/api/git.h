#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "policy/api/message.h"

// Git over HTTP, as far as a refusal needs it too. See gitprotocol-http(5) and gitprotocol-pack(5).
namespace stashbase::policy::git {

inline constexpr std::string_view kLfsType = "application/vnd.git-lfs+json";

enum class Endpoint : std::uint8_t {
  kNone,
  kRefs,      // info/refs
  kPush,      // git-receive-pack
  kFetch,     // git-upload-pack and git-upload-archive
  kFile,      // what the dumb protocol reads and writes
  kRefFile,   // the same, or just a page that names a ref
  kLfsBatch,  // asks where to get or put objects
  kLfsObject,
  kLfsLockCheck,
  kAmbiguous,  // servers would differ
};
Endpoint endpoint_of(const Request& request);

// What stands before the pack. Its views are into the body.
struct Push {
  struct Command {
    std::string_view ref;
    bool deletes = false;
  };
  std::vector<Command> commands;
  std::vector<std::string_view> options;
  std::string_view capabilities;
  bool complete = false;
  std::string_view problem;

  bool asks_for(std::string_view capability) const;
};
Push read_push(const Message& message);

}  // namespace stashbase::policy::git
