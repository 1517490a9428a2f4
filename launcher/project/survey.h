#pragma once

#include <set>

#include "launcher/project/git_config.h"
#include "launcher/project/masks.h"
#include "launcher/project/private_copy.h"
#include "launcher/project/repository.h"
#include "launcher/project/rules.h"
#include "launcher/project/tree.h"

namespace stashbase::launcher::project {

// A rule, and what it takes to enforce it.
struct Measure {
  Rule rule;
  std::string content;    // of a mask or a private copy
  Mixture mixture;        // of a private copy
  bool as_it_is = false;  // the real file holds nothing that the copy lacks
  bool create = false;    // the path is an agent's own, and is made if it is absent
};

// What a run finds before it starts. Finding it changes nothing.
struct Survey {
  std::vector<Measure> measures;
  std::vector<std::string> notes;  // for the user
  std::filesystem::path root;      // the project, or the top of the repository that it lies in
  Tree tree;
  std::vector<Repository> repositories;
  std::set<std::filesystem::path> guarded;  // git's folders and files that the measures cover
  std::vector<GitFile> users_git_files;
  GitSettings git_settings;  // the user's, and those of every repository

  Measure& add(Rule::Kind kind, std::filesystem::path path, std::string_view reason) {
    return measures.emplace_back(Measure{{kind, std::move(path), reason}});
  }
};

// `program` is the name of the agent's command.
Survey survey(const profiles::Folders& folders, std::string_view program,
              const BoundPlaceholder& bound);
// The part that agents.toml describes.
void survey_agents(const profiles::Folders& folders, std::string_view program,
                   const BoundPlaceholder& bound, Survey& survey);

// Where Survey::tree is kept.
std::filesystem::path tree_file(const profiles::Folders& folders,
                                const std::filesystem::path& root);

}  // namespace stashbase::launcher::project
