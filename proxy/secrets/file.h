#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>

#include "policy/text.h"
#include "proxy/secrets/secret.h"

// A profile's `file` of secret values. Failures throw std::runtime_error with the file, the line
// and the cause, and never with any of the file's content.
namespace stashbase::proxy {

inline constexpr std::size_t kMaxSecretFileBytes = std::size_t{1} << 20;

// By name. A value may be empty or hold line breaks: check it before it goes into a header.
using SecretValues = policy::TextMap<Secret>;

SecretValues read_secret_file(const std::filesystem::path& file);

// `file` names the format (.json, .yaml or .yml; otherwise the text decides) and appears in errors.
SecretValues parse_secret_file(std::string_view text, const std::filesystem::path& file);

}  // namespace stashbase::proxy
