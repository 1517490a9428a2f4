#pragma once

#include <string>
#include <vector>

#include "launcher/project/survey.h"

namespace stashbase::launcher::project {

// A repository that is made during a run has no mounts to guard it. This finds those in `writable`,
// and turns off their hooks and the settings that may run something. Nothing is deleted: the file
// gets a name that ends in ".disabled". Returns warnings for the user.
std::vector<std::string> disarm_new_repositories(Survey& survey,
                                                 const std::vector<std::filesystem::path>& writable,
                                                 std::filesystem::file_time_type started,
                                                 const profiles::Folders& folders);

}  // namespace stashbase::launcher::project
