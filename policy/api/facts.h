#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace stashbase::policy {

// The APIs whose requests can be read. Each has a module in this folder: see readers.h.
enum class Protocol : std::uint8_t {
  kAws,
  kAzure,
  kGcloud,
  kGit,
  kGithub,
  kGraphql,
  kKubernetes,
  kMcp
};

// One thing that a request asks for. A request is allowed only if each of them is.
struct Operation {
  enum class Effect : std::uint8_t {
    kRead,
    kWrite,
    kCredential,  // it hands out a secret, a token or a signed URL
    kUnknown,
  };
  std::string name;      // "s3:PutObject", "git:push", "graphql:mutation.createIssue"
  std::string resource;  // "bucket/key", "refs/heads/main"; empty if it names none
  Effect effect = Effect::kUnknown;
  // It only leads up to the operation, as the listing of refs does to a push. What it leaves open
  // (an empty resource, the body) is taken in its favour.
  bool tentative = false;
  std::string or_else;  // another that it may lead up to, so that an allow for that one matches
  // It stands for any operation of its protocol, as a stored query does, and so meets every deny.
  bool opaque = false;

  bool operator==(const Operation&) const = default;
  std::string to_string() const;  // s3:PutObject on bucket/key
};

class JsonBody;

// What was read of a request beyond its host, method and path.
struct Facts {
  std::vector<Operation> operations;
  // If set, why the request is too large, malformed or open to two readings. It is denied.
  std::string problem;
  // The body, if a rule that the request meets has conditions on it; or why it is not JSON.
  std::shared_ptr<const JsonBody> json;
  std::string json_problem;

  void clear();
};

}  // namespace stashbase::policy
