#include "profiles/profile.h"

namespace stashbase::profiles {

std::string_view name_of(Source source) {
  switch (source) {
    case Source::kDirectory:
      return "directory";
    case Source::kGlobal:
      return "global";
    case Source::kBuiltIn:
      return "built-in";
    case Source::kFile:
      break;
  }
  return "file";
}

std::string DeniedCommand::to_string() const {
  if (match == Match::kAny) return program;
  if (args.empty()) return match == Match::kExact ? program + " with no arguments" : program;
  std::string text = program + (match == Match::kExact ? " with exactly:" : " with all of:");
  for (const std::string& word : args) text += ' ' + policy::shell_quoted(word);
  return text;
}

std::string GuardException::to_string() const {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : " ") += word;
  return text;
}

}  // namespace stashbase::profiles
