#pragma once

#include <filesystem>
#include <functional>
#include <set>

// Seatbelt compares a rule with the path that a file has once every symlink has been followed.
namespace stashbase::seatbelt {

// Follows the symlinks of an absolute path, as far as it exists.
using Resolver = std::function<std::filesystem::path(const std::filesystem::path&)>;

// With the links that every Mac has, such as /tmp, followed, and no `.`, `..` or final slash.
std::filesystem::path unaliased(const std::filesystem::path& path);
// As written, with its folder resolved, and resolved: a deny covers a link and what it leads to.
std::set<std::filesystem::path> spellings(const std::filesystem::path& path,
                                          const Resolver& resolve);

}  // namespace stashbase::seatbelt
