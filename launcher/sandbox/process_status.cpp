#include "launcher/sandbox/process_status.h"

#include <charconv>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <stdexcept>
#include <string>

#include "policy/text.h"

namespace stashbase::sandbox {

std::uint64_t read_stat(const std::filesystem::path& proc_folder, StatField field) {
  std::ifstream file(proc_folder / "stat");
  std::string text;
  std::getline(file, text, '\0');
  // The second field is a name in parentheses, which may hold anything.
  std::string_view rest = std::string_view(text).substr(text.rfind(')') + 1);
  for (int number = 2; number < static_cast<int>(field); ++number) policy::take_until(rest, ' ');
  std::uint64_t value = 0;
  std::from_chars(rest.data(), rest.data() + rest.size(), value);
  return value;
}

void wipe_arguments_and_environment() {
  const auto wipe = [](StatField first, StatField last) {
    const std::uint64_t start = read_stat("/proc/self", first);
    if (start == 0) throw std::runtime_error("cannot read /proc/self/stat: mount /proc");
    explicit_bzero(reinterpret_cast<void*>(start), read_stat("/proc/self", last) - start);
  };
  wipe(StatField::kArgumentsStart, StatField::kArgumentsEnd);
  wipe(StatField::kEnvironmentStart, StatField::kEnvironmentEnd);
  clearenv();
}

}  // namespace stashbase::sandbox
