#pragma once

#include <filesystem>
#include <optional>

#include "profiles/document.h"
#include "profiles/folders.h"
#include "profiles/profile.h"

// The keys that say which files and programs the agent may use. Profiles and layers share them.
namespace stashbase::profiles {

inline constexpr std::size_t kMaxFileRules = 2'000;
inline constexpr std::size_t kMaxCommandRules = 2'000;

// One file or folder.
std::optional<std::filesystem::path> path_in(const Value& value, const Folders& folders);
// Adds a rule for each path or pattern of `list`.
void add_file_rules(const Value& list, policy::FileRule::Effect effect, const Folders& folders,
                    std::vector<policy::FileRule>& rules);

void parse_filesystem(Table& table, const Folders& folders, Profile& profile);
void parse_workspace(Table& table, const Folders& folders, Profile& profile);
void parse_commands(Table& table, std::vector<DeniedCommand>& commands);
void parse_guard(Table& table, Profile& profile);
// The keys of [process] that Profile::process holds.
void parse_identity(Table& table, Process& process);

}  // namespace stashbase::profiles
