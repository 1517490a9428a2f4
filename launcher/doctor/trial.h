#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "launcher/program.h"

namespace stashbase::doctor {

// A real `stashbase agent run` in the sandbox, with a scratch home and project that end with this
// object. Of the user's environment it gets PATH alone.
class Trial {
 public:
  struct Plan {
    std::vector<std::string> command;
    std::string profile;  // empty: nothing is allowed
    std::vector<std::string> environment;
    bool trust_proxy_ca = false;
    std::stop_token stop;
  };

  Trial();
  ~Trial();
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  // Into the project.
  void write(const std::string& name, const std::string& content) const;
  // The output is stdout and stderr together.
  launcher::ProgramResult run(const Plan& plan) const;
  std::filesystem::path audit_folder() const;

 private:
  std::filesystem::path root_;
};

// The end of a program's output on one line, or else why it failed.
std::string last_words(const launcher::ProgramResult& result);

}  // namespace stashbase::doctor
